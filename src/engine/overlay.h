/* The magazine overlay: the article, happening live. */
#ifndef ENGINE_OVERLAY_H
#define ENGINE_OVERLAY_H

#include "engine/engine.h"

/* Writes each sprite's channel number beside it, in its magazine's colour. */
void overlay_draw_channels(const Frame *frame);

/* Fills `area` with a card for each magazine, lowest channels first: its range,
 * its counts, and a cell for each channel, lit while that channel is out. */
void overlay_draw_magazines(const Frame *frame, Box area);

/* The same in one or more columns, for an area that is too low for one. */
void overlay_draw_magazine_grid(const Frame *frame, Box area, int columns);

#endif
