/* The first member of every decoded file. It counts the file's users, so that a
 * reload never frees a sound that is playing or an image that a painter has. */
#ifndef PLATFORM_ASSETS_LOADED_H
#define PLATFORM_ASSETS_LOADED_H

#include "base/hash.h"

typedef struct Loaded {
    void (*destroy)(struct Loaded *self);
    int users;    /* Once it is in use, only the main thread counts. */
    Hash version; /* Of the file's path and stamp: what to key a cache by. */
} Loaded;

/* Makes *holder a user of `next`, and no longer of what it held. Either may be NULL. */
static inline void loaded_hold(Loaded **holder, Loaded *next)
{
    Loaded *old = *holder;

    *holder = next;
    if (next) {
        next->users++;
    }
    if (old && --old->users == 0) {
        old->destroy(old);
    }
}

#endif
