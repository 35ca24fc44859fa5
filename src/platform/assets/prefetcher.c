#include "platform/assets/prefetcher.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct {
    enum { PLACE_EMPTY, PLACE_WAITING, PLACE_DECODING, PLACE_DONE } state;
    const char *path;
    ImageSize size;
    int64_t ticket; /* The lowest is served first. */
    Loaded *result;
} Place;

struct Prefetcher {
    PrefetchDecoder *decode;
    SDL_Thread *thread; /* NULL until something is asked for. */
    SDL_cond *changed;

    SDL_mutex *lock; /* Guards what follows. */
    Place *places;
    int count;
    int64_t tickets;
    bool busy, stopping;
};

static void destroy(Loaded *result)
{
    if (result) {
        result->destroy(result);
    }
}

static void empty(Place *place)
{
    destroy(place->result);
    *place = (Place){0};
}

static Place *next_waiting(const Prefetcher *prefetcher)
{
    Place *next = NULL;

    for (int i = 0; i < prefetcher->count; i++) {
        Place *place = &prefetcher->places[i];
        if (place->state == PLACE_WAITING && (!next || place->ticket < next->ticket)) {
            next = place;
        }
    }
    return next;
}

/* Call it with the lock held; the decoder runs without it. */
static void decode_place(Prefetcher *prefetcher, Place *place)
{
    Place asked = *place;
    Problems ignored = {0}; /* They are reported when the caller decodes the file itself. */

    place->state = PLACE_DECODING;
    prefetcher->busy = true;
    SDL_UnlockMutex(prefetcher->lock);
    Loaded *result = prefetcher->decode(asked.path, asked.size, &ignored);
    problems_clear(&ignored);
    SDL_LockMutex(prefetcher->lock);
    prefetcher->busy = false;

    if (place->state == PLACE_DECODING) {
        place->state = PLACE_DONE;
        place->result = result;
    } else { /* It was cancelled meanwhile. */
        destroy(result);
    }
    SDL_CondBroadcast(prefetcher->changed);
}

static int run_thread(void *context)
{
    Prefetcher *prefetcher = context;

    SDL_LockMutex(prefetcher->lock);
    while (!prefetcher->stopping) {
        Place *place = next_waiting(prefetcher);
        if (place) {
            decode_place(prefetcher, place);
        } else {
            SDL_CondWait(prefetcher->changed, prefetcher->lock);
        }
    }
    SDL_UnlockMutex(prefetcher->lock);
    return 0;
}

Prefetcher *prefetcher_new(PrefetchDecoder *decode)
{
    Prefetcher *prefetcher = memory_new(1, sizeof *prefetcher);

    *prefetcher = (Prefetcher){decode, .changed = SDL_CreateCond(), .lock = SDL_CreateMutex()};
    return prefetcher;
}

void prefetcher_free(Prefetcher *prefetcher)
{
    prefetcher_reset(prefetcher, 0);
    SDL_LockMutex(prefetcher->lock);
    prefetcher->stopping = true;
    SDL_CondBroadcast(prefetcher->changed);
    SDL_UnlockMutex(prefetcher->lock);

    SDL_WaitThread(prefetcher->thread, NULL);
    SDL_DestroyCond(prefetcher->changed);
    SDL_DestroyMutex(prefetcher->lock);
    free(prefetcher->places);
    free(prefetcher);
}

void prefetcher_reset(Prefetcher *prefetcher, int count)
{
    SDL_LockMutex(prefetcher->lock);
    for (int i = 0; i < prefetcher->count; i++) {
        empty(&prefetcher->places[i]);
    }
    while (prefetcher->busy) {
        SDL_CondWait(prefetcher->changed, prefetcher->lock);
    }
    free(prefetcher->places);
    prefetcher->places = memory_new((size_t)count, sizeof(Place));
    prefetcher->count = count;
    SDL_UnlockMutex(prefetcher->lock);
}

void prefetcher_ask(Prefetcher *prefetcher, int index, const char *path, ImageSize size)
{
    SDL_LockMutex(prefetcher->lock);
    Place *place = &prefetcher->places[index];
    if (place->path != path || !image_size_equal(place->size, size)) {
        empty(place);
        *place = (Place){PLACE_WAITING, path, size, prefetcher->tickets++};
        SDL_CondBroadcast(prefetcher->changed);
    }
    SDL_UnlockMutex(prefetcher->lock);

    if (!prefetcher->thread) {
        prefetcher->thread = SDL_CreateThread(run_thread, "prefetcher", prefetcher);
    }
}

bool prefetcher_was_asked(Prefetcher *prefetcher, int index)
{
    SDL_LockMutex(prefetcher->lock);
    bool asked = prefetcher->places[index].state != PLACE_EMPTY;
    SDL_UnlockMutex(prefetcher->lock);
    return asked;
}

bool prefetcher_is_pending(Prefetcher *prefetcher, int index)
{
    SDL_LockMutex(prefetcher->lock);
    const Place *place = &prefetcher->places[index];
    bool pending = place->state == PLACE_WAITING || place->state == PLACE_DECODING;
    SDL_UnlockMutex(prefetcher->lock);
    return pending && prefetcher->thread;
}

void prefetcher_cancel(Prefetcher *prefetcher, int index)
{
    SDL_LockMutex(prefetcher->lock);
    empty(&prefetcher->places[index]);
    SDL_UnlockMutex(prefetcher->lock);
}

Loaded *prefetcher_take(Prefetcher *prefetcher, int index)
{
    SDL_LockMutex(prefetcher->lock);
    Place *place = &prefetcher->places[index];
    while (place->state == PLACE_DECODING) {
        SDL_CondWait(prefetcher->changed, prefetcher->lock);
    }
    Loaded *result = place->result;
    *place = (Place){0};
    SDL_UnlockMutex(prefetcher->lock);
    return result;
}

void prefetcher_wait(Prefetcher *prefetcher)
{
    SDL_LockMutex(prefetcher->lock);
    while (prefetcher->thread && (prefetcher->busy || next_waiting(prefetcher))) {
        SDL_CondWait(prefetcher->changed, prefetcher->lock);
    }
    SDL_UnlockMutex(prefetcher->lock);
}
