/* Sounds and music in memory. */
#ifndef PLATFORM_ASSETS_SOUND_H
#define PLATFORM_ASSETS_SOUND_H

#include "io/file.h"
#include "platform/assets/loaded.h"

enum { SOUND_RATE = 44100 };

typedef struct {
    int16_t left, right;
} Sample;

/* Decoded whole: an effect, or a layer of the music. */
typedef struct {
    Loaded loaded;
    union {
        Sample *samples;
        int16_t *mono_samples;
    };
    int length; /* At least 1. */
    bool mono;  /* Both sides are alike, so only one is kept. */
} Sound;

static inline Sample sound_sample(const Sound *sound, int index)
{
    return sound->mono ? (Sample){sound->mono_samples[index], sound->mono_samples[index]}
                       : sound->samples[index];
}

/* Decoded as it plays. It is kept in memory because, on Windows, nobody could
 * save over a file that we held open. */
typedef struct {
    Loaded loaded;
    Bytes file;
} Track;

#endif
