/* Adds the effects and the music's layers to the track that SDL2_mixer streams.
 *
 * SDL2_mixer's own channels clip as they add up, and cannot start on a given sample of the
 * music. Here the sum is kept in floats, and a limiter turns it down when it is too loud.
 *
 * This is only arithmetic. The caller does the locking, and keeps each sound alive for as long
 * as a voice points to it. */
#ifndef PLATFORM_AUDIO_MIXER_H
#define PLATFORM_AUDIO_MIXER_H

#include "base/fixed.h"
#include "platform/assets/sound.h"

enum {
    MIXER_VOICES = 24,
    MIXER_VOICES_PER_SOUND = 2,
    MIXER_CEILING = 29000 /* No sample is louder: 1 dB below full scale. */
};

typedef struct {
    Sound *sound; /* Stays here after it ends, until the voice is used again. Or NULL. */
    int position;
    float left, right;
} Voice;

/* A volume from 0 to 1 that moves gradually to its target, because a jump would click. */
typedef struct {
    float level, target;
} Fader;

/* A zeroed mixer is silent, with every fader down. */
typedef struct {
    Voice effects[MIXER_VOICES];
    Voice layers[MUSIC_LAYERS];
    Fader effects_fader, music_fader, layer_faders[MUSIC_LAYERS];
    float reduction; /* How far the limiter has turned everything down, from 0 to 1. */
} Mixer;

/* A sound that already has two voices restarts the older one. If all voices are busy, it
 * replaces the shortest sound, or is skipped if it is shorter still.
 * Returns the sound that lost its voice or was skipped, or NULL. */
Sound *mixer_play(Mixer *mixer, Sound *sound, Fixed pan);

/* Sets the layers, any of which may be NULL, at their start. */
void mixer_set_layers(Mixer *mixer, Sound *const layers[MUSIC_LAYERS]);

/* `stream` comes in as the track and goes out as the mix. The layers advance
 * only if the track did. */
void mixer_mix(Mixer *mixer, Sample *stream, int length, bool track_moved);

#endif
