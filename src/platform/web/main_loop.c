/* The clock and the loop in a browser, which calls for each frame, and where nothing may sleep. */
#include <SDL.h>

#include "platform/platform.h"
#include "platform/web/page.h"

static Platform *running;
static const LoopHooks *running_hooks;

static int64_t now_ns(void)
{
    return (int64_t)(page_now_ms() * (double)NS_PER_MS);
}

const Clock PLATFORM_CLOCK = {now_ns, NULL};

void platform_run(Platform *platform, const LoopHooks *hooks)
{
    running = platform;
    running_hooks = hooks;
    loop_begin(&platform->loop, &PLATFORM_CLOCK);
    page_take_over();
}

bool web_frame(void)
{
    return loop_frame(&running->loop, &PLATFORM_CLOCK, running_hooks);
}

void web_finish(void)
{
    loop_stop(&running->loop);
    if (running->page.finish) {
        running->page.finish(running_hooks->context);
    }
}

const char *web_state(void)
{
    return running->page.state ? running->page.state(running_hooks->context) : NULL;
}

const char *web_language(void)
{
    return running->page.language ? running->page.language(running_hooks->context) : "";
}

bool web_is_playing(void)
{
    return !running->page.is_playing || running->page.is_playing(running_hooks->context);
}

/* NOLINTBEGIN(clang-analyzer-unix.Malloc): whoever takes the event frees the path. */
void web_drop(const char *path)
{
    /* A drop on no window would be taken for a word of the command line. */
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(path), .windowID = 1}});
}
/* NOLINTEND(clang-analyzer-unix.Malloc) */
