/* Turns the system's ways of ending a program into a request to quit, so that it can save first.
 * Signal handlers belong to the whole process, so only a program's own code should install them. */
#ifndef PLATFORM_INPUT_QUIT_SIGNALS_H
#define PLATFORM_INPUT_QUIT_SIGNALS_H

#include <stdbool.h>

/* Catches SIGINT, SIGTERM, SIGHUP and their like, or the closing of a Windows console. A signal
 * that is already ignored, as under nohup, stays ignored. A closed pipe or a limit on file size
 * makes the write fail, and does not end the program.
 *
 * Some endings cannot wait for the next frame, and call exit(): the loss of the X server, and
 * logging off from Windows. Use atexit to save then. */
void quit_signals_install(void);

bool quit_signals_received(void);

#endif
