/* Cuts a patch into rows: which pixels of each row it covers, and what colours
 * its image has there. A pixel is covered if its middle is. */
#ifndef PLATFORM_VIDEO_SOFT_RASTER_H
#define PLATFORM_VIDEO_SOFT_RASTER_H

#include "platform/assets/rows.h"
#include "platform/video/patch.h"

typedef struct {
    int x, count;
} Span;

/* A Fixed with more room. */
typedef int64_t LongFixed;

/* The band between two opposite sides of a patch. */
typedef struct {
    LongFixed middle; /* Where it crosses the first row. */
    LongFixed slope;  /* How far that moves with each row. */
    LongFixed reach;  /* From its middle to either side, along a row. */
} Band;

typedef struct {
    Box bounds; /* Holds every pixel that is covered and not clipped. */
    Band bands[2];
    Walk walk;                    /* Along a row, without its start. */
    LongFixed corner_x, corner_y; /* The place in the image of the first pixel of `bounds`. */
    Vec row_step;                 /* How that place moves with each row. */
} Raster;

Raster raster_begin(const Patch *patch, Box clip);

/* For a row within the bounds. The count may be zero. */
Span raster_span(const Raster *raster, int y);

/* `out` needs room for the span's count rounded up to a ROW_STEP. */
void raster_sample(const Raster *raster, int y, Span span, Pixel *out);

#endif
