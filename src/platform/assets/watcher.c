#include "platform/assets/watcher.h"

#include <SDL.h>
#include <stdlib.h>

/* The wait between scans grows with the number of files, so their cost per second is bounded. */
enum { SHORTEST_PERIOD_MS = 200, ENTRIES_PER_MS = 3 };

struct Watcher {
    SDL_Thread *thread;
    SDL_sem *stop; /* The thread sleeps on this, so that it can be woken to stop. */

    SDL_mutex *lock; /* Guards what follows. It is never held during a scan. */
    Arena arena;
    Names roots;
    int generation;     /* Counts the calls to watcher_follow. */
    uint64_t known;     /* The signature that the game has, or has been told about. */
    uint64_t last_seen; /* The signature from the last scan. */
    bool idle, changed;
};

static Names copy_names(Arena *arena, Names names)
{
    Names copy = {0};

    for (int i = 0; i < names.count; i++) {
        names_add(arena, &copy, arena_format(arena, "%s", names.items[i]));
    }
    return copy;
}

/* Returns the time to wait before the next scan. */
static int scan(Watcher *watcher)
{
    Arena scratch = {0};
    int entries = 0;

    SDL_LockMutex(watcher->lock);
    Names roots = watcher->idle ? (Names){0} : copy_names(&scratch, watcher->roots);
    int generation = watcher->generation;
    SDL_UnlockMutex(watcher->lock);

    uint64_t signature = assets_signature(roots, &entries);
    arena_free(&scratch);

    SDL_LockMutex(watcher->lock);
    if (roots.count > 0 && generation == watcher->generation) {
        if (signature == watcher->last_seen && signature != watcher->known) {
            watcher->known = signature;
            watcher->changed = true;
        }
        watcher->last_seen = signature;
    }
    bool settling = watcher->last_seen != watcher->known;
    SDL_UnlockMutex(watcher->lock);

    return settling ? SHORTEST_PERIOD_MS : int_max(SHORTEST_PERIOD_MS, entries / ENTRIES_PER_MS);
}

static int watch(void *context)
{
    Watcher *watcher = context;
    int wait_ms = SHORTEST_PERIOD_MS;

    while (SDL_SemWaitTimeout(watcher->stop, (Uint32)wait_ms) == SDL_MUTEX_TIMEDOUT) {
        wait_ms = scan(watcher);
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
    SDL_LockMutex(watcher->lock);
    arena_free(&watcher->arena);
    watcher->roots = copy_names(&watcher->arena, assets->roots);
    watcher->generation++;
    watcher->known = watcher->last_seen = assets->signature;
    watcher->changed = false;
    SDL_UnlockMutex(watcher->lock);
}

void watcher_set_idle(Watcher *watcher, bool idle)
{
    SDL_LockMutex(watcher->lock);
    watcher->idle = idle;
    SDL_UnlockMutex(watcher->lock);
}

bool watcher_poll(Watcher *watcher)
{
    SDL_LockMutex(watcher->lock);
    bool changed = watcher->changed;
    watcher->changed = false;
    SDL_UnlockMutex(watcher->lock);
    return changed;
}
