/* Text. A font is one image: a grid of 16 x 22 cells that holds U+0020 to
 * U+017F, with the baseline three quarters of the way down each cell. It has no
 * metrics, as each glyph is as wide as its ink. */
#ifndef PLATFORM_VIDEO_FONT_H
#define PLATFORM_VIDEO_FONT_H

#include "platform/video/painter.h"

enum { FONT_COLUMNS = 16, FONT_ROWS = 22, FONT_GLYPHS = FONT_COLUMNS * FONT_ROWS };

typedef struct {
    Box cell, ink; /* In the atlas. A blank glyph's ink has no width. */
    float width;   /* What it takes up in a line, in the atlas's pixels. */
} Glyph;

/* A zeroed font is ready for font_set_atlas. */
typedef struct {
    Image *atlas;
    Hash version; /* Of the atlas that was measured. */
    float size;   /* The font size that shows the atlas at its own scale. */
    Glyph glyphs[FONT_GLYPHS];
} Font;

/* In the window's pixels. */
typedef struct {
    const char *text; /* UTF-8. What the font lacks is shown as "?". */
    float x, y;       /* y is the middle of the capitals. */
    float size, room; /* As in a TextStyle. */
    Align align;
    Pixel tint;
} TextLine;

/* Measures the glyphs, unless this is the atlas that it measured last. */
void font_set_atlas(Font *font, Image *atlas);

void font_paint(const Font *font, const TextLine *line, const Painter *painter);

#endif
