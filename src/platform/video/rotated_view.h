/* Turning a window's contents by a quarter, for a monitor that stands on its side.
 *
 * A painter knows nothing of it. It paints the view, which is the window as the player sees it,
 * and the finished view is then turned into the window. */
#ifndef PLATFORM_VIDEO_ROTATED_VIEW_H
#define PLATFORM_VIDEO_ROTATED_VIEW_H

#include <SDL.h>

#include "platform/video/rotation.h"
#include "platform/video/soft/blit_queue.h"

/* Which pixel of the view is at this pixel of the window. */
SDL_Point rotated_view_point(Rotation rotation, ImageSize window, SDL_Point point);

/* Copies the view's changes to their places in the window, and returns the box around those.
 * `rotation` must not be ROTATION_NONE. */
Box rotated_view_copy(Rotation rotation, Canvas view, Canvas window, DirtyRects changes);

/* The same on the GPU: between these two, the renderer paints into `*view`, which the first makes
 * or remakes as needed. If that fails, the frame is not turned. */
void rotated_view_begin(Rotation rotation, SDL_Renderer *renderer, SDL_Texture **view);
void rotated_view_end(Rotation rotation, SDL_Renderer *renderer);

#endif
