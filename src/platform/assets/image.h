/* An image as the painters want it. Its colours are premultiplied by alpha, so
 * that filtering leaves no fringe and an alpha of zero is pure light. It comes
 * with a chain of half-size copies, so that it looks right at any size. */
#ifndef PLATFORM_ASSETS_IMAGE_H
#define PLATFORM_ASSETS_IMAGE_H

#include "platform/assets/loaded.h"

enum { IMAGE_SIDE_LIMIT = 4096, IMAGE_LEVELS = 13 };

/* 0xAARRGGBB */
typedef uint32_t Pixel;

typedef struct {
    int width, height;
    Pixel *pixels; /* Row after row. Release with free. */
} Bitmap;

typedef struct {
    Loaded loaded;
    int level_count, levels_made;
    Bitmap levels[IMAGE_LEVELS]; /* Each is half the one before, rounded up, down to 1x1. */
} Image;

/* All clear, and with a spare row and some pixels at the end, where filters may overrun. */
Bitmap bitmap_new(int width, int height);

/* Takes over a bitmap whose colours are not yet premultiplied. */
Image *image_new(Bitmap bitmap);

/* A level's pixels are made when it is first asked for, as most never are. Their
 * room is set aside from the start, and the system backs it only once it is used. */
const Bitmap *image_level(Image *image, int level);

Pixel pixel_premultiply(Pixel straight);

#endif
