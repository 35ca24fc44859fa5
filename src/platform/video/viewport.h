/* Turns a draw list into screen quads for a window of any size. Both painters
 * use it, so they paint the same scene. */
#ifndef PLATFORM_VIDEO_VIEWPORT_H
#define PLATFORM_VIDEO_VIEWPORT_H

#include "io/image_size.h"
#include "platform/assets/media.h"
#include "platform/video/painter.h"

/* The list's size. One that has none, such as a zeroed list, gets the default. */
ImageSize viewport_picture_size(const DrawList *list);

/* Where the picture goes in a window: as large as fits, in the middle. */
Box viewport_letterbox(ImageSize picture, int width, int height);

/* Clips the painter to the letterbox, then paints each of the list's commands. */
void viewport_paint(const DrawList *list, Media *media, Box letterbox, const Painter *painter);

#endif
