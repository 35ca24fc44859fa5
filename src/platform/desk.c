#include "platform/desk.h"

#include <SDL.h>
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

static int64_t now_ns(void)
{
    int64_t count = (int64_t)SDL_GetPerformanceCounter();
    int64_t frequency = (int64_t)SDL_GetPerformanceFrequency();

    return count / frequency * NS_PER_SECOND + count % frequency * NS_PER_SECOND / frequency;
}

/* It rounds up, as waking early would cost a frame with nothing new in it. */
static void sleep_until_ns(int64_t deadline_ns)
{
    for (int64_t left_ns; (left_ns = deadline_ns - now_ns()) > 0;) {
        SDL_Delay((Uint32)((left_ns + NS_PER_MS - 1) / NS_PER_MS));
    }
}

const Clock DESK_CLOCK = {now_ns, sleep_until_ns};

void desk_init(Desk *desk)
{
#ifdef __GLIBC__
    /* Left to itself, glibc keeps the megabytes that decoding needs for only a moment. */
    mallopt(M_MMAP_THRESHOLD, 32 * 1024);
#endif
    SDL_SetMainReady();
    SDL_Init(0); /* What SDL sets up for all its parts must be there before any thread is. */
    *desk = (Desk){.media = media_new(),
                   .watcher = watcher_start(),
                   .list = memory_new(1, sizeof(DrawList)),
                   .interpolate = true};
    loop_init(&desk->loop);
}

bool desk_connect(Desk *desk, const WindowOptions *options, const char *mappings_path,
                  Problems *problems)
{
    media_start_loading(desk->media, desk->list);
    desk->window = window_open(options, problems);
    if (desk->window) {
        desk->devices = devices_open(desk->window, mappings_path, problems);
        desk->audio = audio_open(problems);
    }
    media_finish_loading(desk->media);
    if (!desk->window) {
        desk_close(desk);
        return false;
    }
    return true;
}

bool desk_open(Desk *desk, const WindowOptions *options, const char *mappings_path,
               Problems *problems)
{
    desk_init(desk);
    return desk_connect(desk, options, mappings_path, problems);
}

void desk_close(Desk *desk)
{
    free(desk->list);
    watcher_stop(desk->watcher);
    media_free(desk->media);
    if (desk->window) {
        audio_close(desk->audio);
        devices_close(desk->devices);
        window_close(desk->window);
    }
    SDL_Quit();
    *desk = (Desk){0};
}

void desk_bind(Desk *desk, const Assets *assets, const Names names[MEDIA_KINDS])
{
    media_bind(desk->media, assets, names);
    watcher_follow(desk->watcher, assets);
}

void desk_run(Desk *desk, const LoopHooks *hooks)
{
    loop_start(&desk->loop, &DESK_CLOCK, hooks);
}

void desk_show(Desk *desk)
{
    WindowState state = window_state(desk->window);

    window_show(desk->window, desk->media, desk->list);
    desk->loop.frame_ns = desk->interpolate || state.hidden ? state.frame_ns : 0;
    watcher_set_idle(desk->watcher, state.hidden);
}
