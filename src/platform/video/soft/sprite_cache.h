/* The software painter's cache. A stamp is a patch that has been scaled and
 * turned once, so that painting it again is only blending rows.
 *
 * All stamps live in one pool, which is simply emptied when it is full. */
#ifndef PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H
#define PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H

#include "platform/video/soft/raster.h"

typedef struct {
    int32_t start;    /* Where its pixels are among the stamp's. */
    int16_t x, count; /* Clear ends are trimmed off, then it is padded to a ROW_STEP. */
    bool opaque;      /* If so, it is not padded. */
} StampRow;

typedef struct {
    Box bounds; /* A row's x counts from their left. */
    const StampRow *rows;
    const Pixel *pixels;
} Stamp;

typedef struct Stamps Stamps;

/* `capacity` is in pixels. */
Stamps *stamps_new(int capacity);
void stamps_free(Stamps *stamps);

typedef enum {
    STAMP_READY,
    STAMP_NO_ROOM,  /* There will be, after stamps_clear. */
    STAMP_TOO_LARGE /* It would take too much of the pool, even an empty one. */
} StampResult;

/* Finds or makes the stamp of a patch, whatever its tint. It lasts until stamps_clear. */
StampResult stamps_get(Stamps *stamps, const Patch *patch, Stamp *stamp);

void stamps_clear(Stamps *stamps);

#endif
