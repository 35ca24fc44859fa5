/* The rules between the main thread and the audio thread:
 *
 * - The main thread owns every sound. It takes a reference before it gives a sound to the mixer,
 *   and drops it after the mixer has given the sound back. The audio thread only reads samples.
 * - The audio thread takes SDL2_mixer's lock, and then `mixer_lock`. So under `mixer_lock` only
 *   the Mixer is touched: nothing is loaded or freed, and SDL2_mixer is never called. */
#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "platform/assets/media_use.h"
#include "platform/audio/mixer.h"

struct Audio {
    SDL_mutex *mixer_lock;
    Mixer mixer;

    /* Main thread only. */
    Tune tune;         /* What is playing, with a reference to each part. */
    Mix_Music *stream; /* Decodes the tune's track. */
    float music_volume;
    bool paused; /* Kept here because Mix_PausedMusic would wait for the audio thread. */
};

/* Runs on the audio thread, after SDL2_mixer has put the track in the buffer. */
static void finish_buffer(void *context, Uint8 *buffer, int size)
{
    Audio *audio = context;
    bool track_moved = Mix_PlayingMusic() && !Mix_PausedMusic();

    SDL_LockMutex(audio->mixer_lock);
    mixer_mix(&audio->mixer, (Sample *)(void *)buffer, size / (int)sizeof(Sample), track_moved);
    SDL_UnlockMutex(audio->mixer_lock);
}

Audio *audio_open(Problems *problems)
{
    Audio *audio = memory_new(1, sizeof *audio);

    if (!audio_device_open()) {
        problems_warn(problems, "sound", "there is no device, so the game is silent: %s",
                      SDL_GetError());
        audio_device_open_silent();
    }
    audio->mixer_lock = SDL_CreateMutex();
    audio_set_volumes(audio, (Volumes){FIXED_ONE, FIXED_ONE});
    Mix_SetPostMix(finish_buffer, audio);
    return audio;
}

static void for_each_part(Tune tune, void (*visit)(Loaded *part))
{
    visit((Loaded *)tune.track);
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        visit((Loaded *)tune.layers[i]);
    }
}

/* The layers wait at their start until the first buffer that has the new track in it. */
static void change_tune(Audio *audio, Tune tune)
{
    Mix_HaltMusic();
    Mix_FreeMusic(audio->stream);
    audio->stream = NULL;
    for_each_part(tune, loaded_retain);

    SDL_LockMutex(audio->mixer_lock);
    mixer_set_layers(&audio->mixer, tune.layers);
    audio->mixer.music_fader = (Fader){audio->music_volume, audio->music_volume};
    SDL_UnlockMutex(audio->mixer_lock);

    for_each_part(audio->tune, loaded_release);
    audio->tune = tune;
    if (tune.track) {
        Bytes file = tune.track->file;
        audio->stream = Mix_LoadMUS_RW(SDL_RWFromConstMem(file.data, (int)file.size), true);
        Mix_PlayMusic(audio->stream, -1);
    }
}

void audio_close(Audio *audio)
{
    Mix_SetPostMix(NULL, NULL); /* From here on, the audio thread does not use the mixer. */
    change_tune(audio, (Tune){0});
    for (int i = 0; i < MIXER_VOICES; i++) {
        loaded_release((Loaded *)audio->mixer.effects[i].sound);
    }
    audio_device_close();
    SDL_DestroyMutex(audio->mixer_lock);
    free(audio);
}

/* Squared, because half the amplitude sounds far more than half as loud. */
static float level_of(Fixed volume, bool muted)
{
    float part = (float)int_clamp(volume, 0, FIXED_ONE) / FIXED_ONE;

    return muted ? 0 : part * part;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    audio->music_volume = level_of(volumes.music, volumes.muted);
    SDL_LockMutex(audio->mixer_lock);
    audio->mixer.effects_fader.target = level_of(volumes.effects, volumes.muted);
    SDL_UnlockMutex(audio->mixer_lock);
}

static void play_effect(Audio *audio, Sound *sound, Fixed pan)
{
    loaded_retain(&sound->loaded);

    SDL_LockMutex(audio->mixer_lock);
    Sound *unused = mixer_play(&audio->mixer, sound, pan);
    SDL_UnlockMutex(audio->mixer_lock);

    loaded_release((Loaded *)unused);
}

void audio_play_cues(Audio *audio, Media *media, Cues *cues)
{
    for (int i = 0; i < cues->count; i++) {
        Sound *sound = media_sound(media, cues->items[i].sound);

        if (sound) {
            play_effect(audio, sound, cues->items[i].pan);
        }
    }
    cues->count = 0;
}

/* The music then starts again from its beginning. */
static void replace_lost_device(Audio *audio)
{
    if (audio_device_should_reopen()) {
        change_tune(audio, (Tune){0});
        audio_device_reopen();
        Mix_SetPostMix(finish_buffer, audio);
    }
}

/* Between two tunes there is silence, in which the last one's layers are freed and the next one's
 * are decoded. So both are never in memory, and a decoder that locks the device cuts no music. */
static Tune next_tune(const Audio *audio, Media *media, int32_t id)
{
    bool leaving = audio->tune.track && audio->tune.track != media_track(media, id);

    return !leaving && media_tune_is_ready(media, id) ? media_tune(media, id) : (Tune){0};
}

void audio_set_music(Audio *audio, Media *media, MusicState state)
{
    replace_lost_device(audio);

    Tune tune = next_tune(audio, media, state.track);
    bool changing = memcmp(&tune, &audio->tune, sizeof tune) != 0;

    /* A pause or a change waits for a quick fade-out, which takes a few frames. */
    SDL_LockMutex(audio->mixer_lock);
    audio->mixer.music_fader.target = changing || state.paused ? 0 : audio->music_volume;
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        audio->mixer.layer_faders[i].target = i < state.layers ? 1 : 0;
    }
    bool quiet = audio->mixer.music_fader.level == 0 || !audio->tune.track;
    SDL_UnlockMutex(audio->mixer_lock);

    if (state.paused) {
        if (quiet && !audio->paused) {
            Mix_PauseMusic();
            audio->paused = true;
        }
    } else if (changing ? quiet : audio->paused) {
        if (changing) {
            change_tune(audio, tune);
        }
        Mix_ResumeMusic();
        audio->paused = false;
    }
}
