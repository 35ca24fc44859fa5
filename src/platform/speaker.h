/* SDL2_mixer's device, always in the format of a Sample. SDL2_mixer decodes
 * nothing without one, so there is also a silent kind that needs no hardware. */
#ifndef PLATFORM_SPEAKER_H
#define PLATFORM_SPEAKER_H

#include <stdbool.h>

/* Returns false, with the cause in SDL_GetError, if there is no sound device. */
bool speaker_open(void);

void speaker_open_silent(void);
void speaker_close(void);
bool speaker_is_open(void);

#endif
