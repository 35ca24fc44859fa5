#include "platform/audio/mixer.h"

#include <math.h>

enum {
    BLOCK_LENGTH = 64,    /* Faders move once a block. */
    STRETCH_LENGTH = 1024 /* The limiter looks at this much at once. */
};

static const float VOLUME_FADE_SECONDS = 0.06F;
static const float LAYER_FADE_SECONDS = 0.5F;
static const float LIMITER_RECOVERY_SECONDS = 0.25F;
static const float FAR_EAR_LOSS = 0.7F; /* Of a sound that is fully to one side. */

typedef struct {
    float left, right;
} Sum;

static const Sound *sound_of(const Voice *voice)
{
    return (const Sound *)voice->sound;
}

/* The length of what a voice is playing; zero if it is free. */
static int busy_length(const Voice *voice)
{
    const Sound *sound = sound_of(voice);

    return sound && voice->position < sound->length ? sound->length : 0;
}

static Voice *choose_voice(Mixer *mixer, const Sound *sound)
{
    Voice *shortest = mixer->effects;
    Voice *oldest_twin = NULL;
    int twins = 0;

    for (Voice *voice = mixer->effects; voice < mixer->effects + MIXER_VOICES; voice++) {
        if (busy_length(voice) < busy_length(shortest)) {
            shortest = voice;
        }
        if (sound_of(voice) == sound && busy_length(voice) > 0) {
            twins++;
            if (!oldest_twin || voice->position > oldest_twin->position) {
                oldest_twin = voice;
            }
        }
    }
    if (twins >= MIXER_VOICES_OF_A_SOUND) {
        return oldest_twin;
    }
    return busy_length(shortest) <= sound->length ? shortest : NULL;
}

static void start_voice(Voice *voice, Sound *sound, Fixed pan)
{
    float loss = FAR_EAR_LOSS * (float)pan / FIXED_ONE;

    loaded_hold(&voice->sound, (Loaded *)sound);
    voice->position = 0;
    voice->left = fminf(1 - loss, 1);
    voice->right = fminf(1 + loss, 1);
}

void mixer_play(Mixer *mixer, Sound *sound, Fixed pan)
{
    Voice *voice = choose_voice(mixer, sound);
    bool quiet = true;

    for (int i = 0; i < MIXER_VOICES; i++) {
        quiet = quiet && busy_length(&mixer->effects[i]) == 0;
    }
    if (quiet) { /* Nothing can click, and a glide would let a muted sound be heard. */
        mixer->effects_fader.level = mixer->effects_fader.target;
    }
    if (voice) {
        start_voice(voice, sound, pan);
    }
}

void mixer_set_layers(Mixer *mixer, Sound *const layers[MUSIC_LAYERS])
{
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        start_voice(&mixer->layers[i], layers[i], 0);
    }
}

/* Moves a fader on by `length` samples, and returns its level. */
static float glide(Fader *fader, int length, float seconds)
{
    float step = (float)length / (seconds * SOUND_RATE);

    fader->level = fminf(fmaxf(fader->target, fader->level - step), fader->level + step);
    return fader->level;
}

/* Adds up to `length` samples, and returns how many the sound had left. */
static int add_voice(Sum *sums, int length, Voice *voice, float level)
{
    const Sound *sound = sound_of(voice);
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
        voice->position %= sound_of(voice)->length;
    }
}

/* Glides down in time for the stretch's highest peak, so that no wave loses its
 * top, and comes back slowly. */
static void limit(Mixer *mixer, const Sum *sums, Sample *out, int length)
{
    float from = 1 - mixer->reduction;
    float to = from + mixer->reduction * (float)length / (LIMITER_RECOVERY_SECONDS * SOUND_RATE);
    int glide_length = length;

    for (int i = length - 1; i >= 0; i--) {
        float left = fabsf(sums[i].left);
        float right = fabsf(sums[i].right);
        float peak = left > right ? left : right;

        if (peak * to > MIXER_CEILING) {
            to = MIXER_CEILING / peak;
        }
        if (peak * from > MIXER_CEILING) {
            glide_length = i;
        }
    }
    for (int i = 0; i < length; i++) {
        float gain = i < glide_length ? from + (to - from) * (float)i / (float)glide_length : to;
        out[i] = (Sample){(int16_t)(sums[i].left * gain), (int16_t)(sums[i].right * gain)};
    }
    mixer->reduction = 1 - to;
}

static void sum_block(Mixer *mixer, Sum *sums, const Sample *stream, int length, bool track_moved)
{
    float music = glide(&mixer->music_fader, length, VOLUME_FADE_SECONDS);
    float effects = glide(&mixer->effects_fader, length, VOLUME_FADE_SECONDS);

    for (int i = 0; i < length; i++) {
        sums[i] = (Sum){music * (float)stream[i].left, music * (float)stream[i].right};
    }
    for (int i = 0; i < MUSIC_LAYERS && track_moved; i++) {
        float level = glide(&mixer->layer_faders[i], length, LAYER_FADE_SECONDS);
        add_loop(sums, length, &mixer->layers[i], music * level);
    }
    for (int i = 0; i < MIXER_VOICES; i++) {
        if (mixer->effects[i].sound) {
            add_voice(sums, length, &mixer->effects[i], effects);
        }
    }
}

static void mix_stretch(Mixer *mixer, Sample *stream, int length, bool track_moved)
{
    Sum sums[STRETCH_LENGTH] = {0};

    for (int done = 0; done < length; done += BLOCK_LENGTH) {
        sum_block(mixer, sums + done, stream + done, int_min(length - done, BLOCK_LENGTH),
                  track_moved);
    }
    limit(mixer, sums, stream, length);
}

void mixer_mix(Mixer *mixer, Sample *stream, int length, bool track_moved)
{
    for (int done = 0; done < length; done += STRETCH_LENGTH) {
        mix_stretch(mixer, stream + done, int_min(length - done, STRETCH_LENGTH), track_moved);
    }
}

void mixer_clear(Mixer *mixer)
{
    for (int i = 0; i < MIXER_VOICES; i++) {
        start_voice(&mixer->effects[i], NULL, 0);
    }
    mixer_set_layers(mixer, (Sound *[MUSIC_LAYERS]){0});
}
