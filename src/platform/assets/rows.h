/* The inner loops of images and of the software painter. Each works along one row
 * of pixels, four at a time, in vectors that the compiler turns into SSE2 or NEON. */
#ifndef PLATFORM_ASSETS_ROWS_H
#define PLATFORM_ASSETS_ROWS_H

#include "base/fixed.h"
#include "platform/assets/bitmap.h"

enum { ROW_STEP = 4, TILE_SIDE = 8 };

#define PIXEL_WHITE UINT32_C(0xffffffff)
#define PIXEL_BLACK UINT32_C(0xff000000)

/* Evenly spaced points on a line through a bitmap. (0, 0) is the middle of its first pixel. */
typedef struct {
    const Bitmap *bitmap;
    Vec start, step;
    Vec low, high; /* Points are clamped to these, so that edges neither fade nor bleed. */
} SampleLine;

/* Writes the colour at each point, with bilinear filtering. `out`
 * needs room for `count` rounded up to a ROW_STEP. */
void row_sample(Pixel *out, int count, const SampleLine *line);

/* If the points are the middles of neighbouring pixels, those pixels; otherwise NULL. */
const Pixel *row_unscaled(const SampleLine *line, int count);

/* Blends `source`, multiplied by `tint`, over `row`. */
void row_blend(Pixel *row, const Pixel *source, int count, Pixel tint);

/* The same for some rows of a tile, which is TILE_SIDE wide. `stride` is that of `corner`. */
void rows_blend_tile(Pixel *corner, int stride, const Pixel *tile, int rows, Pixel tint);

/* As pixel_premultiply, for `count` pixels rounded up to a ROW_STEP. */
void row_premultiply(Pixel *row, int count);

/* Writes the averages of `count` squares of four pixels, rounded up to a ROW_STEP. */
void row_halve(Pixel *out, const Pixel *upper, const Pixel *lower, int count);

/* Blends one colour over `row`. */
void row_fill(Pixel *row, int count, Pixel colour);

#endif
