#include "platform/audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "platform/assets/sound.h"

enum { BUFFER_LENGTH = 1024 }; /* 23 ms */

bool audio_device_open(void)
{
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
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
