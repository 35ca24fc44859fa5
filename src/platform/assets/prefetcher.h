/* Decodes files on a thread of its own before they are needed, in the order in which they were
 * asked for. It has a place for each slot of an asset cache, where a result waits to be taken. */
#ifndef PLATFORM_ASSETS_PREFETCHER_H
#define PLATFORM_ASSETS_PREFETCHER_H

#include "io/assets.h"
#include "platform/assets/loaded.h"

typedef struct Prefetcher Prefetcher;

/* Returns something that has no users yet, or NULL. Only an image has a `size`. */
typedef Loaded *PrefetchDecoder(const char *path, ImageSize size, Problems *problems);

Prefetcher *prefetcher_new(PrefetchDecoder *decode);
void prefetcher_free(Prefetcher *prefetcher);

/* Waits for the thread, drops every result, and makes `count` empty places. */
void prefetcher_reset(Prefetcher *prefetcher, int count);

/* `path` must stay valid until the next reset. Asking again for the same changes nothing. */
void prefetcher_ask(Prefetcher *prefetcher, int index, const char *path, ImageSize size);

bool prefetcher_was_asked(Prefetcher *prefetcher, int index);

/* True if a place's result is still to come. It never is where there are no threads. */
bool prefetcher_is_pending(Prefetcher *prefetcher, int index);

void prefetcher_cancel(Prefetcher *prefetcher, int index);

/* Empties a place, after waiting if its file is being decoded just now. Returns NULL if the
 * caller must decode the file itself: it was not asked for, not begun, or is broken. */
Loaded *prefetcher_take(Prefetcher *prefetcher, int index);

/* Returns when all that was asked for is decoded. */
void prefetcher_wait(Prefetcher *prefetcher);

#endif
