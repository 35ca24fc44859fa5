/* The size of an image in whole pixels. For a strip of frames, it is that of the whole strip. */
#ifndef IO_IMAGE_SIZE_H
#define IO_IMAGE_SIZE_H

#include "base/fixed.h"

enum { IMAGE_SIDE_LIMIT = 4096, IMAGE_PIXEL_LIMIT = IMAGE_SIDE_LIMIT * IMAGE_SIDE_LIMIT };

typedef struct {
    int32_t width, height;
} ImageSize;

/* From the size of one frame, rounded up. 0 frames means 1. */
static inline ImageSize image_size_of_strip(Vec frame, int frames)
{
    int64_t width = (int64_t)frame.x * int_max(frames, 1);
    int64_t height = frame.y;

    return (ImageSize){(int32_t)((width + FIXED_ONE - 1) / FIXED_ONE),
                       (int32_t)((height + FIXED_ONE - 1) / FIXED_ONE)};
}

static inline bool image_size_equal(ImageSize a, ImageSize b)
{
    return a.width == b.width && a.height == b.height;
}

/* Enlarges *size until it is as wide and as tall as `other`. Returns true if it grew. */
static inline bool image_size_cover(ImageSize *size, ImageSize other)
{
    bool grows = other.width > size->width || other.height > size->height;

    *size = (ImageSize){int_max(size->width, other.width), int_max(size->height, other.height)};
    return grows;
}

#endif
