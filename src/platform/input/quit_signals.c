#include "platform/input/quit_signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "base/fixed.h"

static atomic_bool received;

bool quit_signals_received(void)
{
    return received;
}

#ifdef _WIN32
#include <windows.h>

/* Windows calls this on a new thread. If the console is closing, it ends the process as soon as
 * this returns, so wait here until the main thread has saved and exited. */
static BOOL WINAPI on_console_event(DWORD event)
{
    (void)event;
    received = true;
    Sleep(INFINITE);
    return TRUE;
}

/* At log-off, the process may be ended as soon as its window has handled WM_ENDSESSION. */
static LRESULT CALLBACK on_window_message(int code, WPARAM sender, LPARAM details)
{
    const CWPSTRUCT *message = (const CWPSTRUCT *)details;

    if (code == HC_ACTION && message->message == WM_ENDSESSION && message->wParam) {
        exit(EXIT_SUCCESS);
    }
    return CallNextHookEx(NULL, code, sender, details);
}

void quit_signals_install(void)
{
    signal(SIGINT, SIG_IGN); /* Keeps SDL's handler from taking Ctrl+C before ours. */
    SetConsoleCtrlHandler(on_console_event, TRUE);
    SetWindowsHookExW(WH_CALLWNDPROC, on_window_message, NULL, GetCurrentThreadId());
}
#else
static void on_signal(int number)
{
    (void)number;
    received = true;
}

void quit_signals_install(void)
{
    static const int SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

    for (int i = 0; i < COUNT_OF(SIGNALS); i++) {
        struct sigaction action;

        sigaction(SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = on_signal;
            action.sa_flags = SA_RESTART;
            sigaction(SIGNALS[i], &action, NULL);
        }
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}
#endif
