/* The inner loops of images and of the software painter. Each works along one row
 * of pixels, four at a step, in vectors that the compiler turns into SSE2 or NEON. */
#ifndef PLATFORM_ASSETS_ROWS_H
#define PLATFORM_ASSETS_ROWS_H

#include "base/fixed.h"
#include "platform/assets/image.h"

enum { ROW_STEP = 4 };

#define PIXEL_WHITE UINT32_C(0xffffffff)

/* A straight way through a bitmap, where (0, 0) is the middle of its first pixel. */
typedef struct {
    const Bitmap *bitmap;
    Vec start, step;
    Vec low, high; /* The walk is held within these, so that edges neither fade nor bleed. */
} Walk;

/* Writes the colour at each step, mixed from the four nearest pixels. `out`
 * needs room for `count` rounded up to a ROW_STEP. */
void row_sample(Pixel *out, int count, const Walk *walk);

/* Lays `source`, multiplied by `tint`, over `row`. */
void row_blend(Pixel *row, const Pixel *source, int count, Pixel tint);

/* As pixel_premultiply, for `count` pixels rounded up to a ROW_STEP. */
void row_premultiply(Pixel *row, int count);

/* Writes the averages of `count` squares of four pixels, rounded up to a ROW_STEP. */
void row_halve(Pixel *out, const Pixel *upper, const Pixel *lower, int count);

/* `count` must be at least a ROW_STEP. */
bool row_is_opaque(const Pixel *row, int count);

/* Lays one colour over `row`. */
void row_fill(Pixel *row, int count, Pixel colour);

#endif
