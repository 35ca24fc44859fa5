/* Pixels in memory. */
#ifndef PLATFORM_ASSETS_BITMAP_H
#define PLATFORM_ASSETS_BITMAP_H

#include <stdint.h>

/* 0xAARRGGBB */
typedef uint32_t Pixel;

typedef struct {
    int width, height;
    Pixel *pixels; /* Row after row. Release with free. */
} Bitmap;

#endif
