/* The first member of every decoded file: a reference count, so that a reload never frees a
 * sound that is playing or an image that a painter uses. */
#ifndef PLATFORM_ASSETS_LOADED_H
#define PLATFORM_ASSETS_LOADED_H

#include "base/hash.h"

typedef struct Loaded {
    void (*destroy)(struct Loaded *self);
    int users;    /* Once the file is in use, only the main thread may change this. */
    Hash version; /* Differs when the contents may differ: a key for caches. */
} Loaded;

/* Adds a reference. NULL is allowed. */
static inline void loaded_retain(Loaded *loaded)
{
    if (loaded) {
        loaded->users++;
    }
}

/* Drops a reference, and destroys the file if that was the last. NULL is allowed. */
static inline void loaded_release(Loaded *loaded)
{
    if (loaded && --loaded->users == 0) {
        loaded->destroy(loaded);
    }
}

/* Stores a reference to `next` in *holder, and drops the one that was there. */
static inline void loaded_hold(Loaded **holder, Loaded *next)
{
    Loaded *old = *holder;

    *holder = next;
    loaded_retain(next);
    loaded_release(old);
}

#endif
