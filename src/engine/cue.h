/* Sound cues. Logic never plays a sound: it adds a cue to a list, and the
 * platform plays the list and empties it. */
#ifndef ENGINE_CUE_H
#define ENGINE_CUE_H

#include "base/fixed.h"

/* An index into the game's list of sound names. Zero is silence. */
typedef int32_t SoundId;

enum { CUE_CAPACITY = 48 };

typedef struct {
    SoundId sound;
    Fixed pan; /* -FIXED_ONE is far left, FIXED_ONE far right. */
} Cue;

typedef struct {
    Cue items[CUE_CAPACITY];
    int count;
} Cues;

/* A sound that is on the list already is not added again, so that a hundred
 * small ones cannot crowd out a big one. */
static inline void cues_add(Cues *cues, SoundId sound, Fixed pan)
{
    for (int i = 0; i < cues->count; i++) {
        if (cues->items[i].sound == sound) {
            return;
        }
    }
    if (sound != 0 && cues->count < CUE_CAPACITY) {
        cues->items[cues->count++] = (Cue){sound, int_clamp(pan, -FIXED_ONE, FIXED_ONE)};
    }
}

#endif
