#include "platform/audio/mixer.h"

#include <math.h>

enum {
    BLOCK_LENGTH = 64,   /* Faders move once a block. */
    WINDOW_LENGTH = 1024 /* The limiter looks this far ahead, at most. */
};

static const float VOLUME_FADE_SECONDS = 0.06F;
static const float LAYER_FADE_SECONDS = 0.5F;
static const float LIMITER_RECOVERY_SECONDS = 0.25F;
static const float PAN_DEPTH = 0.7F; /* What the far side loses when a sound is fully panned. */

typedef struct {
    float left, right;
} Sum;

/* The length of what a voice is playing; zero if it is free. */
static int busy_length(const Voice *voice)
{
    const Sound *sound = voice->sound;

    return sound && voice->position < sound->length ? sound->length : 0;
}

static Voice *choose_voice(Mixer *mixer, const Sound *sound)
{
    Voice *shortest = mixer->effects;
    Voice *oldest_copy = NULL;
    int copies = 0;

    for (Voice *voice = mixer->effects; voice < mixer->effects + MIXER_VOICES; voice++) {
        if (busy_length(voice) < busy_length(shortest)) {
            shortest = voice;
        }
        if (voice->sound == sound && busy_length(voice) > 0) {
            copies++;
            if (!oldest_copy || voice->position > oldest_copy->position) {
                oldest_copy = voice;
            }
        }
    }
    if (copies >= MIXER_VOICES_PER_SOUND) {
        return oldest_copy;
    }
    return busy_length(shortest) <= sound->length ? shortest : NULL;
}

static Voice new_voice(Sound *sound, Fixed pan)
{
    float loss = PAN_DEPTH * (float)pan / FIXED_ONE;

    return (Voice){sound, .left = fminf(1 - loss, 1), .right = fminf(1 + loss, 1)};
}

Sound *mixer_play(Mixer *mixer, Sound *sound, Fixed pan)
{
    Voice *voice = choose_voice(mixer, sound);
    bool quiet = true;

    for (int i = 0; i < MIXER_VOICES; i++) {
        quiet = quiet && busy_length(&mixer->effects[i]) == 0;
    }
    if (quiet) { /* A jump cannot click now, and a fade would let a muted sound be heard. */
        mixer->effects_fader.level = mixer->effects_fader.target;
    }
    if (!voice) {
        return sound;
    }
    Sound *replaced = voice->sound;
    *voice = new_voice(sound, pan);
    return replaced;
}

void mixer_set_layers(Mixer *mixer, Sound *const layers[MUSIC_LAYERS])
{
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        mixer->layers[i] = new_voice(layers[i], 0);
    }
}

/* Advances a fader by `length` samples, and returns its level. */
static float advance_fader(Fader *fader, int length, float seconds)
{
    float step = (float)length / (seconds * SOUND_RATE);

    fader->level = fminf(fmaxf(fader->target, fader->level - step), fader->level + step);
    return fader->level;
}

/* Adds at most `length` samples, and returns how many it added. */
static int add_voice(Sum *sums, int length, Voice *voice, float level)
{
    const Sound *sound = voice->sound;
    int count = int_min(length, sound->length - voice->position);
    Sum gain = {voice->left * level, voice->right * level};

    for (int i = 0; i < count; i++) {
        Sample sample = sound_sample(sound, voice->position + i);
        sums[i].left += gain.left * (float)sample.left;
        sums[i].right += gain.right * (float)sample.right;
    }
    voice->position += count;
    return count;
}

static void add_loop(Sum *sums, int length, Voice *voice, float level)
{
    for (int done = 0; voice->sound && done < length;) {
        done += add_voice(sums + done, length - done, voice, level);
        voice->position %= voice->sound->length;
    }
}

/* Ramps the gain down before the window's first loud sample, far enough that no peak is
 * clipped. The gain recovers slowly. */
static void limit(Mixer *mixer, const Sum *sums, Sample *out, int length)
{
    float from = 1 - mixer->reduction;
    float to = from + mixer->reduction * (float)length / (LIMITER_RECOVERY_SECONDS * SOUND_RATE);
    int ramp_length = length;

    for (int i = length - 1; i >= 0; i--) {
        float left = fabsf(sums[i].left);
        float right = fabsf(sums[i].right);
        float peak = left > right ? left : right;

        if (peak * to > MIXER_CEILING) {
            to = MIXER_CEILING / peak;
        }
        if (peak * from > MIXER_CEILING) {
            ramp_length = i;
        }
    }
    for (int i = 0; i < length; i++) {
        float gain = i < ramp_length ? from + (to - from) * (float)i / (float)ramp_length : to;
        out[i] = (Sample){(int16_t)(sums[i].left * gain), (int16_t)(sums[i].right * gain)};
    }
    mixer->reduction = 1 - to;
}

static void sum_block(Mixer *mixer, Sum *sums, const Sample *stream, int length, bool track_moved)
{
    float music = advance_fader(&mixer->music_fader, length, VOLUME_FADE_SECONDS);
    float effects = advance_fader(&mixer->effects_fader, length, VOLUME_FADE_SECONDS);

    for (int i = 0; i < length; i++) {
        sums[i] = (Sum){music * (float)stream[i].left, music * (float)stream[i].right};
    }
    for (int i = 0; i < MUSIC_LAYERS && track_moved; i++) {
        float level = advance_fader(&mixer->layer_faders[i], length, LAYER_FADE_SECONDS);
        add_loop(sums, length, &mixer->layers[i], music * level);
    }
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (mixer->effects[i].sound) {
            add_voice(sums, length, &mixer->effects[i], effects);
        }
    }
}

static void mix_window(Mixer *mixer, Sample *stream, int length, bool track_moved)
{
    Sum sums[WINDOW_LENGTH] = {0};

    for (int done = 0; done < length; done += BLOCK_LENGTH) {
        sum_block(mixer, sums + done, stream + done, int_min(length - done, BLOCK_LENGTH),
                  track_moved);
    }
    limit(mixer, sums, stream, length);
}

void mixer_mix(Mixer *mixer, Sample *stream, int length, bool track_moved)
{
    for (int done = 0; done < length; done += WINDOW_LENGTH) {
        mix_window(mixer, stream + done, int_min(length - done, WINDOW_LENGTH), track_moved);
    }
}
