/* SDL2_mixer's device, always in the format of a Sample. SDL2_mixer decodes
 * nothing without one, so there is also a silent kind that needs no hardware. */
#ifndef PLATFORM_AUDIO_DEVICE_H
#define PLATFORM_AUDIO_DEVICE_H

#include <stdbool.h>

/* Returns false, with the cause in SDL_GetError, if there is no sound device. */
bool audio_device_open(void);

void audio_device_open_silent(void);
void audio_device_close(void);
bool audio_device_is_open(void);

#endif
