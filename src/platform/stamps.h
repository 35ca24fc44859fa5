/* The software painter's cache. A stamp is a patch that has been scaled and
 * turned once, so that painting it again is only blending rows.
 *
 * All stamps live in one pool, which is simply emptied when it is full. */
#ifndef PLATFORM_STAMPS_H
#define PLATFORM_STAMPS_H

#include "platform/raster.h"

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

/* Finds or makes the stamp of a patch, whatever its tint. It lasts until the
 * next call. Returns false if it would take too much of the pool. */
bool stamps_get(Stamps *stamps, const Patch *patch, Stamp *stamp);

#endif
