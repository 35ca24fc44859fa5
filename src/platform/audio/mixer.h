/* Adds the effects and the music's layers to the track that SDL2_mixer streams.
 *
 * SDL2_mixer's own channels clip as they add up, and cannot start on a given
 * sample of the music. Here the sum has room to spare, and a limiter turns it
 * down just enough. This is plain arithmetic: the caller does the locking. */
#ifndef PLATFORM_AUDIO_MIXER_H
#define PLATFORM_AUDIO_MIXER_H

#include "platform/assets/sound.h"
#include "platform/audio/audio.h"

enum {
    MIXER_VOICES = 24,
    MIXER_VOICES_OF_A_SOUND = 2,
    MIXER_CEILING = 29000 /* No sample is louder: 1 dB below full scale. */
};

typedef struct {
    Loaded *sound; /* A Sound, held until the voice is used again; or NULL. */
    int position;
    float left, right;
} Voice;

/* A loudness from 0 to 1 that glides to its target, because a jump would click. */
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

/* A sound that has its two voices restarts the older. If all voices are busy, it
 * takes that of the shortest sound, unless it is shorter still. */
void mixer_play(Mixer *mixer, Sound *sound, Fixed pan);

/* Sets the layers, any of which may be NULL, at their start. */
void mixer_set_layers(Mixer *mixer, Sound *const layers[MUSIC_LAYERS]);

/* `stream` comes in as the track and goes out as the mix. The layers move on
 * only if the track did. */
void mixer_mix(Mixer *mixer, Sample *stream, int length, bool track_moved);

/* Lets go of every sound. */
void mixer_clear(Mixer *mixer);

#endif
