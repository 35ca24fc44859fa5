/* Finds what has changed since the last frame, so that the side panels, or all of
 * a paused game, need be neither painted nor sent to the screen again.
 *
 * The canvas is cut into strips, and each strip into cells. A cell keeps a hash
 * of all that is painted over it. If that comes out as before, so would its pixels. */
#ifndef PLATFORM_VIDEO_SOFT_DIRTY_RECTS_H
#define PLATFORM_VIDEO_SOFT_DIRTY_RECTS_H

#include "base/hash.h"
#include "engine/draw.h"

enum { STRIP_HEIGHT = 64 };

typedef struct {
    Hash now, before;
} Cell;

typedef struct {
    int width, height; /* Of the canvas. */
    int columns, strips;
    Cell *cells; /* Release with free. */
} Damage;

Damage damage_new(int width, int height);

/* Notes that something is painted within a box, which must be on the canvas and not empty. */
void damage_note(Damage *damage, Box box, Hash identity);

/* The whole of a strip. */
Box damage_strip(const Damage *damage, int strip);

/* Ends a strip's frame, and gives the box around its changes. The width may be zero. */
Box damage_take(Damage *damage, int strip);

#endif
