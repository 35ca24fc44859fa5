#include "platform/audio_device.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <limits.h>

enum {
    BUFFER_LENGTH = 1024, /* 23 ms */
    FIRST_DEVICE_ID = 2   /* SDL keeps 1 for SDL_OpenAudio. */
};

/* SDL's id for the device. SDL2_mixer does not expose it. */
static SDL_AudioDeviceID device_id;

/* SDL gives a new device the lowest id that is free. */
static SDL_AudioDeviceID next_device_id(void)
{
    SDL_AudioDeviceID id = FIRST_DEVICE_ID;

    while (SDL_GetAudioDeviceStatus(id) != SDL_AUDIO_STOPPED) {
        id++;
    }
    return id;
}

bool audio_device_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    if (!audio_device_is_open()) {
        device_id = next_device_id();
    }
    if (Mix_OpenAudioDevice(SOUND_RATE, AUDIO_S16SYS, 2, BUFFER_LENGTH, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    return true;
}

void audio_device_open_silent(void)
{
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    audio_device_open();
    SDL_ResetHint(SDL_HINT_AUDIODRIVER);
}

void audio_device_close(void)
{
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

bool audio_device_is_open(void)
{
    return Mix_QuerySpec(NULL, NULL, NULL) != 0;
}

/* For a compressed file, Mix_LoadWAV_RW does this:
 *
 *     read the signature; open the file as music; lock the device; decode; close the file; unlock
 *
 * No sound plays while the device is locked, and these decoders share nothing with the audio
 * thread. So the file is read through a stream that unlocks the device at the first read after
 * the opening, and locks it again when it is closed. */
typedef struct {
    SDL_RWops stream; /* Must be first: the callbacks cast it back. */
    SDL_RWops *memory;
    int reads, reads_before_lock;
} Reader;

static Sint64 reader_size(SDL_RWops *stream)
{
    return SDL_RWsize(((Reader *)stream)->memory);
}

static Sint64 reader_seek(SDL_RWops *stream, Sint64 offset, int whence)
{
    return SDL_RWseek(((Reader *)stream)->memory, offset, whence);
}

static size_t reader_read(SDL_RWops *stream, void *data, size_t size, size_t count)
{
    Reader *reader = (Reader *)stream;

    if (reader->reads++ == reader->reads_before_lock) {
        SDL_UnlockAudioDevice(device_id);
    }
    return SDL_RWread(reader->memory, data, size, count);
}

static int reader_close(SDL_RWops *stream)
{
    const Reader *reader = (Reader *)stream;

    if (reader->reads > reader->reads_before_lock) {
        SDL_LockAudioDevice(device_id);
    }
    return SDL_RWclose(reader->memory);
}

static Reader reader_open(Bytes file, int reads_before_lock)
{
    return (Reader){
        {.size = reader_size, .seek = reader_seek, .read = reader_read, .close = reader_close},
        SDL_RWFromConstMem(file.data, (int)file.size),
        .reads_before_lock = reads_before_lock};
}

/* Releasing a lock that is not held would hang the audio, so this is limited to the versions of
 * SDL2_mixer that it has been tested with. A WAV file is loaded with no lock. */
static bool decoding_takes_lock(Bytes file)
{
    const SDL_version *mixer = Mix_Linked_Version();

    return SDL_VERSIONNUM(mixer->major, mixer->minor, mixer->patch) < SDL_VERSIONNUM(2, 7, 0) &&
           SDL_strncmp((const char *)file.data, "RIFF", 4) != 0;
}

/* Opens the file as music, and counts. Returns INT_MAX if the lock will not be taken. */
static int count_reads_before_lock(Bytes file)
{
    enum { SIGNATURE_READS = 1 };

    if (!decoding_takes_lock(file)) {
        return INT_MAX;
    }
    Reader reader = reader_open(file, INT_MAX);
    Mix_Music *music = Mix_LoadMUS_RW(&reader.stream, true);
    int reads = music ? SIGNATURE_READS + reader.reads : INT_MAX;

    Mix_FreeMusic(music);
    return reads;
}

Bytes audio_device_decode(Bytes file)
{
    Reader reader = reader_open(file, count_reads_before_lock(file));
    Mix_Chunk *chunk = Mix_LoadWAV_RW(&reader.stream, true);

    if (!chunk) {
        return (Bytes){0};
    }
    /* Take the samples out of the chunk, so that freeing them later needs no lock. */
    Bytes samples = {chunk->abuf, chunk->alen};
    chunk->allocated = false;
    Mix_FreeChunk(chunk);
    return samples;
}
