#include "platform/audio/soundtrack.h"

#include <SDL.h>
#include <stdlib.h>

#include "io/sniff.h"
#include "platform/assets/decode_sound.h"
#include "platform/assets/media_use.h"
#include "platform/audio/mixer.h"

struct Soundtrack {
    Media *media;
    Mixer mixer;
    int32_t track;
    bool loaded;
    Bytes samples;    /* The whole track: SDL2_mixer streams only to a device. */
    int64_t position; /* Samples since it began. */
};

Soundtrack *soundtrack_new(Media *media)
{
    Soundtrack *soundtrack = memory_new(1, sizeof *soundtrack);

    audio_device_open_silent();
    soundtrack->media = media;
    soundtrack->mixer.effects_fader = (Fader){1, 1};
    return soundtrack;
}

void soundtrack_free(Soundtrack *soundtrack)
{
    SDL_free(soundtrack->samples.data);
    audio_device_close();
    free(soundtrack);
}

void soundtrack_play_cues(Soundtrack *soundtrack, Cues *cues)
{
    for (int i = 0; i < cues->count; i++) {
        Sound *sound = media_sound(soundtrack->media, cues->items[i].sound);

        if (sound) {
            mixer_play(&soundtrack->mixer, sound, cues->items[i].pan);
        }
    }
    cues->count = 0;
}

static void choose_track(Soundtrack *soundtrack, int32_t track)
{
    if (track != soundtrack->track) {
        soundtrack->track = track;
        soundtrack->position = 0;
        soundtrack->loaded = false;
    }
}

static Bytes decode_whole(const Track *track, Problems *problems)
{
    if (track && decode_is_too_long(sniff_sound(track->file).seconds, LAYER_SECONDS_LIMIT)) {
        problems_warn(problems, "music", "a track of over %d minutes is left out of the film",
                      LAYER_SECONDS_LIMIT / 60);
        return (Bytes){0};
    }
    return track ? audio_device_decode(track->file) : (Bytes){0};
}

static void load_track(Soundtrack *soundtrack)
{
    Mixer *mixer = &soundtrack->mixer;
    Tune tune = media_tune(soundtrack->media, soundtrack->track);

    SDL_free(soundtrack->samples.data);
    soundtrack->samples = decode_whole(tune.track, media_problems(soundtrack->media));
    soundtrack->loaded = true;
    mixer_set_layers(mixer, tune.layers);
    mixer->music_fader = (Fader){1, 1};
    for (Voice *layer = mixer->layers; layer < mixer->layers + MUSIC_LAYERS; layer++) {
        layer->position = layer->sound ? (int)(soundtrack->position % layer->sound->length) : 0;
    }
}

void soundtrack_mix(Soundtrack *soundtrack, MusicState music, Sample *samples, int length)
{
    Mixer *mixer = &soundtrack->mixer;

    /* As in play, a change waits for a quick fade-out. */
    if (mixer->music_fader.level == 0 || !soundtrack->samples.data) {
        choose_track(soundtrack, music.track);
    }
    if (!soundtrack->loaded) {
        load_track(soundtrack);
    }
    mixer->music_fader.target = music.track == soundtrack->track ? 1 : 0;
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        mixer->layer_faders[i].target = i < music.layers ? 1 : 0;
    }
    const Sample *track = (const Sample *)(const void *)soundtrack->samples.data;
    int64_t track_length = (int64_t)(soundtrack->samples.size / sizeof(Sample));

    for (int i = 0; i < length; i++, soundtrack->position++) {
        samples[i] =
            track && track_length > 0 ? track[soundtrack->position % track_length] : (Sample){0};
    }
    mixer_mix(mixer, samples, length, true);
}

void soundtrack_skip(Soundtrack *soundtrack, MusicState music, int length)
{
    choose_track(soundtrack, music.track);
    soundtrack->position += length;
}
