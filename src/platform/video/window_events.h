/* The window functions that the input code needs. Unlike window.h, this includes SDL. */
#ifndef PLATFORM_VIDEO_WINDOW_EVENTS_H
#define PLATFORM_VIDEO_WINDOW_EVENTS_H

#include <SDL.h>

#include "platform/video/window.h"

/* Call it with every event. It handles resizing, exposure and lost textures. */
void window_notice(Window *window, const SDL_Event *event);

/* Where a mouse position is in the picture. Over the bars, that is outside it. */
Vec window_to_picture(const Window *window, int x, int y);

#endif
