/* Finds what has changed since the last frame, so that the side panels, or all of
 * a paused game, need be neither painted nor sent to the screen again.
 *
 * The canvas is cut into strips, and each strip into cells. A cell keeps a hash
 * of the blits that touch it. If that equals the last frame's, the cell is unchanged. */
#ifndef PLATFORM_VIDEO_SOFT_DIRTY_RECTS_H
#define PLATFORM_VIDEO_SOFT_DIRTY_RECTS_H

#include "base/hash.h"
#include "engine/draw.h"

enum { STRIP_HEIGHT = 64 };

typedef struct {
    Hash now, before;
} DirtyCell;

typedef struct {
    int width, height; /* Of the canvas. */
    int columns, strips;
    DirtyCell *cells; /* Release with free. */
} DirtyGrid;

DirtyGrid dirty_grid_new(int width, int height);

/* Records a blit within a box, which must be on the canvas and not empty. */
void dirty_grid_mark(DirtyGrid *grid, Box box, Hash blit);

/* The box of a whole strip. */
Box dirty_grid_strip(const DirtyGrid *grid, int strip);

/* Returns the box around a strip's changed cells, which may have no width, and resets
 * the strip for the next frame. */
Box dirty_grid_take(DirtyGrid *grid, int strip);

#endif
