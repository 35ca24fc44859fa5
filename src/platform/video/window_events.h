/* The other side of window.h: what the devices need of the window. */
#ifndef PLATFORM_VIDEO_WINDOW_EVENTS_H
#define PLATFORM_VIDEO_WINDOW_EVENTS_H

#include <SDL.h>

#include "platform/video/window.h"

/* Give it every event: it acts on those that concern it. */
void window_notice(Window *window, const SDL_Event *event);

/* Where a mouse position is in the picture. Over the bars, that is outside it. */
Vec window_to_picture(const Window *window, int x, int y);

#endif
