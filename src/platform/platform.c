#include "platform/platform.h"

#include <SDL.h>
#include <stdlib.h>
#ifdef __GLIBC__
#include <locale.h>
#include <malloc.h>
#endif

#include "platform/video/text_measurer.h"

static void start_sdl(void)
{
    SDL_SetMainReady();
    SDL_Init(0); /* SDL's shared state must exist before any other thread uses it. */
}

typedef struct {
    bool (*load)(void *context);
    void *context;
} Loading;

static int run_loading(void *context)
{
    const Loading *loading = context;

#ifdef __GLIBC__
    /* Xlib sets the locale for a moment as it starts, which would change how text is read. */
    uselocale(newlocale(LC_ALL_MASK, "C", NULL));
#endif
    return loading->load(loading->context);
}

bool platform_start_beside(bool (*load)(void *context), void *context)
{
    enum { STACK_SIZE = 8 * MEBIBYTE }; /* As much as a main thread has. */
    Loading loading = {load, context};
    int loaded = false;
    SDL_Thread *thread = SDL_CreateThreadWithStackSize(run_loading, "loader", STACK_SIZE, &loading);

    start_sdl();
    if (thread) {
        window_start_video();
        SDL_WaitThread(thread, &loaded);
    } else { /* A browser has no threads. */
        loaded = load(context);
    }
    if (!loaded) {
        SDL_Quit();
    }
    return loaded;
}

void platform_init(Platform *platform)
{
#ifdef __GLIBC__
    /* By default, glibc keeps the large blocks that decoders free. This returns them at once. */
    mallopt(M_MMAP_THRESHOLD, 16 * 1024);
#endif
    start_sdl();
    *platform = (Platform){.media = media_new(),
                           .watcher = watcher_start(),
                           .list = memory_new(1, sizeof(DrawList)),
                           .interpolate = true};
    platform->list->measurer = text_measurer(platform->media);
    loop_init(&platform->loop);
}

bool platform_connect(Platform *platform, const WindowOptions *options, const char *mappings_path,
                      Problems *problems)
{
    media_start_loading(platform->media, platform->list);
    platform->window = window_open(options, problems);
    if (platform->window) {
        platform->devices = devices_open(platform->window, mappings_path, problems);
        platform->audio = audio_open(problems);
    }
    media_finish_loading(platform->media);
    if (!platform->window) {
        platform_close(platform);
        return false;
    }
    return true;
}

bool platform_open(Platform *platform, const WindowOptions *options, const char *mappings_path,
                   Problems *problems)
{
    platform_init(platform);
    return platform_connect(platform, options, mappings_path, problems);
}

void platform_close(Platform *platform)
{
    free(platform->list);
    watcher_stop(platform->watcher);
    media_free(platform->media);
    if (platform->window) {
        audio_close(platform->audio);
        devices_close(platform->devices);
        window_close(platform->window);
    }
    SDL_Quit();
    *platform = (Platform){0};
}

void platform_bind(Platform *platform, const Assets *assets, const Names names[MEDIA_KINDS])
{
    media_bind(platform->media, assets, names);
    watcher_follow(platform->watcher, assets);
}

void platform_show(Platform *platform)
{
    WindowState state = window_state(platform->window);

    window_show(platform->window, platform->media, platform->list);
    platform->loop.frame_ns = platform->interpolate || state.hidden ? state.frame_ns : 0;
    watcher_set_idle(platform->watcher, state.hidden);
}
