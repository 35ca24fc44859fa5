#include "platform/assets/watcher.h"

#include <SDL.h>
#include <stdlib.h>

enum { LOOK_PERIOD_MS = 200 };

struct Watcher {
    SDL_Thread *thread;
    SDL_sem *stop; /* The thread sleeps on it, so that stopping takes no time. */
    SDL_atomic_t idle, changed;

    SDL_mutex *lock; /* Guards what follows, and is held through a look. */
    Arena arena;
    Names roots;
    uint64_t known;     /* The signature that the game has, or has been told about. */
    uint64_t last_seen; /* The signature at the look before. */
};

static void look(Watcher *watcher)
{
    Assets assets;
    Problems ignored = {0}; /* The game finds them when it scans for itself. */

    assets_scan(&assets, watcher->roots, &ignored);
    if (assets.signature == watcher->last_seen && assets.signature != watcher->known) {
        watcher->known = assets.signature;
        SDL_AtomicSet(&watcher->changed, true);
    }
    watcher->last_seen = assets.signature;
    assets_free(&assets);
    problems_clear(&ignored);
}

static int watch(void *context)
{
    Watcher *watcher = context;

    while (SDL_SemWaitTimeout(watcher->stop, LOOK_PERIOD_MS) == SDL_MUTEX_TIMEDOUT) {
        SDL_LockMutex(watcher->lock);
        if (watcher->roots.count > 0 && !SDL_AtomicGet(&watcher->idle)) {
            look(watcher);
        }
        SDL_UnlockMutex(watcher->lock);
    }
    return 0;
}

Watcher *watcher_start(void)
{
    Watcher *watcher = memory_new(1, sizeof *watcher);

    watcher->stop = SDL_CreateSemaphore(0);
    watcher->lock = SDL_CreateMutex();
    watcher->thread = SDL_CreateThread(watch, "watcher", watcher);
    return watcher;
}

void watcher_stop(Watcher *watcher)
{
    SDL_SemPost(watcher->stop);
    SDL_WaitThread(watcher->thread, NULL);
    SDL_DestroySemaphore(watcher->stop);
    SDL_DestroyMutex(watcher->lock);
    arena_free(&watcher->arena);
    free(watcher);
}

void watcher_follow(Watcher *watcher, const Assets *assets)
{
    Names *roots = &watcher->roots;

    SDL_LockMutex(watcher->lock);
    arena_free(&watcher->arena);
    roots->count = assets->roots.count;
    roots->items = arena_alloc(&watcher->arena, (size_t)roots->count, sizeof(char *));
    for (int i = 0; i < roots->count; i++) {
        roots->items[i] = arena_format(&watcher->arena, "%s", assets->roots.items[i]);
    }
    watcher->known = watcher->last_seen = assets->signature;
    SDL_AtomicSet(&watcher->changed, false);
    SDL_UnlockMutex(watcher->lock);
}

void watcher_set_idle(Watcher *watcher, bool idle)
{
    SDL_AtomicSet(&watcher->idle, idle);
}

bool watcher_poll(Watcher *watcher)
{
    return SDL_AtomicCAS(&watcher->changed, true, false);
}
