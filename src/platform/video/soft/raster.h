/* Cuts a quad into rows: which pixels of each row it covers, and what colours
 * its image has there. A pixel is covered if its middle is. */
#ifndef PLATFORM_VIDEO_SOFT_RASTER_H
#define PLATFORM_VIDEO_SOFT_RASTER_H

#include "platform/assets/rows.h"
#include "platform/video/painter.h"

/* Adjacent pixels in a row. */
typedef struct {
    int x, count;
} PixelRun;

/* A Fixed in 64 bits. */
typedef int64_t LongFixed;

/* Two opposite edges of a quad. */
typedef struct {
    LongFixed middle; /* Halfway between them, on the first row. */
    LongFixed slope;  /* How far that moves with each row. */
    LongFixed reach;  /* From the middle to either edge, along a row. */
} EdgePair;

typedef struct {
    Box bounds; /* Holds every pixel that is covered and not clipped. */
    EdgePair edges[2];
    SampleLine walk;              /* Along a row, without its start. */
    LongFixed corner_x, corner_y; /* The place in the image of the first pixel of `bounds`. */
    Vec row_step;                 /* How that place moves with each row. */
} Raster;

Raster raster_begin(const ScreenQuad *quad, Box clip);

/* For a row within the bounds. The count may be zero. */
PixelRun raster_run(const Raster *raster, int y);

/* Where a run's pixels are in the image. */
SampleLine raster_line(const Raster *raster, int y, PixelRun run);

#endif
