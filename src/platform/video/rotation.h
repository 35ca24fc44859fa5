/* How far the picture is turned in the window, clockwise. */
#ifndef PLATFORM_VIDEO_ROTATION_H
#define PLATFORM_VIDEO_ROTATION_H

#include "io/image_size.h"

typedef enum { ROTATION_NONE, ROTATION_90, ROTATION_270 } Rotation;

/* A window's size as the player sees it, or the other way round. */
static inline ImageSize rotated_size(Rotation rotation, ImageSize size)
{
    return rotation == ROTATION_NONE ? size : (ImageSize){size.height, size.width};
}

#endif
