/* Turns a draw list into patches for a window of any size. Both painters are
 * fed from here, which is why they paint the same scene. */
#ifndef PLATFORM_VIDEO_LAYOUT_H
#define PLATFORM_VIDEO_LAYOUT_H

#include "platform/assets/media.h"
#include "platform/video/patch.h"

typedef struct {
    int width, height;
} PictureSize;

/* The list's size. One that has none, such as a zeroed list, gets the default. */
PictureSize layout_picture_size(const DrawList *list);

/* Where the picture goes in a window: as large as fits, in the middle. */
Box layout_letterbox(PictureSize picture, int width, int height);

/* The first thing that the painter hears is a clip to the letterbox. */
void layout_paint(const DrawList *list, Media *media, Box letterbox, const Painter *painter);

#endif
