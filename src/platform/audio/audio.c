#include "platform/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "platform/assets/media_use.h"
#include "platform/audio/device.h"
#include "platform/audio/mixer.h"

struct Audio {
    /* The audio thread takes this while it has SDL2_mixer's own lock, so nothing
     * that needs that one may be done under it. */
    SDL_mutex *lock;
    Mixer mixer;

    Loaded *track; /* The Track that `stream` reads, or NULL. */
    Mix_Music *stream;
    float music_volume;
    bool paused; /* Asking SDL2_mixer would wait for it to finish a buffer. */
};

/* Runs on the audio thread, after SDL2_mixer has put the track in the buffer. */
static void finish_buffer(void *context, Uint8 *buffer, int size)
{
    Audio *audio = context;
    bool track_moved = Mix_PlayingMusic() && !Mix_PausedMusic();

    SDL_LockMutex(audio->lock);
    mixer_mix(&audio->mixer, (Sample *)(void *)buffer, size / (int)sizeof(Sample), track_moved);
    SDL_UnlockMutex(audio->lock);
}

Audio *audio_open(Problems *problems)
{
    Audio *audio = memory_new(1, sizeof *audio);

    if (!audio_device_open()) {
        problems_warn(problems, "sound", "there is no device, so the game is silent: %s",
                      SDL_GetError());
        audio_device_open_silent();
    }
    audio->lock = SDL_CreateMutex();
    audio_set_volumes(audio, (Volumes){FIXED_ONE, FIXED_ONE});
    Mix_SetPostMix(finish_buffer, audio);
    return audio;
}

static void stop_track(Audio *audio)
{
    Mix_HaltMusic();
    Mix_FreeMusic(audio->stream);
    audio->stream = NULL;
    loaded_hold(&audio->track, NULL);
}

void audio_close(Audio *audio)
{
    Mix_SetPostMix(NULL, NULL);
    stop_track(audio);
    mixer_clear(&audio->mixer);
    audio_device_close();
    SDL_DestroyMutex(audio->lock);
    free(audio);
}

/* Squared, because the ear hears a half as far more than half as loud. */
static float level_of(Fixed volume, bool muted)
{
    float part = (float)int_clamp(volume, 0, FIXED_ONE) / FIXED_ONE;

    return muted ? 0 : part * part;
}

void audio_set_volumes(Audio *audio, Volumes volumes)
{
    audio->music_volume = level_of(volumes.music, volumes.muted);
    SDL_LockMutex(audio->lock);
    audio->mixer.effects_fader.target = level_of(volumes.effects, volumes.muted);
    SDL_UnlockMutex(audio->lock);
}

void audio_play_cues(Audio *audio, Media *media, Cues *cues)
{
    for (int i = 0; i < cues->count; i++) {
        Sound *sound = media_sound(media, cues->items[i].sound);

        if (sound) {
            SDL_LockMutex(audio->lock);
            mixer_play(&audio->mixer, sound, cues->items[i].pan);
            SDL_UnlockMutex(audio->lock);
        }
    }
    cues->count = 0;
}

static bool is_playing(const Audio *audio, Tune tune)
{
    bool same = audio->track == (Loaded *)tune.track;

    for (int i = 0; i < MUSIC_LAYERS; i++) {
        same = same && audio->mixer.layers[i].sound == (Loaded *)tune.layers[i];
    }
    return same;
}

/* The layers wait at their start until the first buffer that has the track in it. */
static void start_tune(Audio *audio, Tune tune)
{
    stop_track(audio);

    SDL_LockMutex(audio->lock);
    mixer_set_layers(&audio->mixer, tune.layers);
    audio->mixer.music_fader = (Fader){audio->music_volume, audio->music_volume};
    SDL_UnlockMutex(audio->lock);

    if (tune.track) {
        Bytes file = tune.track->file;
        loaded_hold(&audio->track, &tune.track->loaded);
        audio->stream = Mix_LoadMUS_RW(SDL_RWFromConstMem(file.data, (int)file.size), true);
        Mix_PlayMusic(audio->stream, -1);
    }
}

void audio_set_music(Audio *audio, Media *media, MusicState state)
{
    Tune tune = media_tune(media, state.track);
    bool changing = !is_playing(audio, tune);

    /* A pause or a change waits for a quick fade, which takes a few frames. */
    SDL_LockMutex(audio->lock);
    audio->mixer.music_fader.target = changing || state.paused ? 0 : audio->music_volume;
    for (int i = 0; i < MUSIC_LAYERS; i++) {
        audio->mixer.layer_faders[i].target = i < state.layers ? 1 : 0;
    }
    bool quiet = audio->mixer.music_fader.level == 0 || !audio->track;
    SDL_UnlockMutex(audio->lock);

    if (state.paused) {
        if (quiet && !audio->paused) {
            Mix_PauseMusic();
            audio->paused = true;
        }
    } else if (changing ? quiet : audio->paused) {
        if (changing) {
            start_tune(audio, tune);
        }
        Mix_ResumeMusic();
        audio->paused = false;
    }
}
