/* Sounds and music in memory. */
#ifndef PLATFORM_ASSETS_SOUND_H
#define PLATFORM_ASSETS_SOUND_H

#include "platform/assets/loaded.h"
#include "platform/audio_device.h"

/* A track may have this many layers: loops that play in step with it, and fade in and out. */
enum { MUSIC_LAYERS = 3 };

typedef struct {
    int16_t left, right;
} Sample;

/* A sound effect or a layer, decoded whole. It never changes, so any thread may read it. */
typedef struct {
    Loaded loaded;
    union {
        Sample *samples;
        int16_t *mono_samples;
    };
    int length; /* At least 1. */
    bool mono;  /* Left and right are equal, so only one is kept. */
} Sound;

static inline Sample sound_sample(const Sound *sound, int index)
{
    return sound->mono ? (Sample){sound->mono_samples[index], sound->mono_samples[index]}
                       : sound->samples[index];
}

/* Music that is decoded as it plays. The file is kept in memory because, on Windows, an editor
 * cannot save over a file that is open. */
typedef struct {
    Loaded loaded;
    Bytes file;
} Track;

/* A track and its layers. Any may be NULL. */
typedef struct {
    Track *track;
    Sound *layers[MUSIC_LAYERS];
} Tune;

#endif
