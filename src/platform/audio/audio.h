/* The loudspeaker: it plays sound cues, and keeps the music as the game's state
 * says it should be. */
#ifndef PLATFORM_AUDIO_AUDIO_H
#define PLATFORM_AUDIO_AUDIO_H

#include "engine/cue.h"
#include "platform/assets/media.h"

/* A track NAME may have the loops NAME_warp2, NAME_warp3 and NAME_warp4 beside
 * it, each of a length that divides the track's. They play in step with it. */
enum { MUSIC_LAYERS = 3 };

typedef struct {
    int32_t track; /* An index into the game's list of music names. Zero is silence. */
    int layers;    /* How many of its layers are faded in, from the first. */
    bool paused;
} MusicState;

typedef struct {
    Fixed music, effects; /* 0 to FIXED_ONE. Both start at full. */
    bool muted;
} Volumes;

typedef struct Audio Audio;

/* Never fails: with no sound device there is a warning, and the game is silent. */
Audio *audio_open(Problems *problems);
void audio_close(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);

/* Plays the list and empties it. */
void audio_play_cues(Audio *audio, Media *media, Cues *cues);

/* Call it every frame. A track loops, and starts afresh when it or its file changes. */
void audio_set_music(Audio *audio, Media *media, MusicState state);

#endif
