/* A font in an image: a grid of 16 x 22 cells that holds U+0020 to U+017F, with the
 * baseline three quarters of the way down each cell. It has no metrics, as each glyph is
 * as wide as its ink. An empty cell leaves its character to the font files (fonts.h). */
#ifndef PLATFORM_ASSETS_BITMAP_FONT_H
#define PLATFORM_ASSETS_BITMAP_FONT_H

#include "engine/draw.h"
#include "platform/assets/image.h"

enum {
    BITMAP_FONT_COLUMNS = 16,
    BITMAP_FONT_ROWS = 22,
    BITMAP_FONT_GLYPHS = BITMAP_FONT_COLUMNS * BITMAP_FONT_ROWS
};

/* In the image's pixels. */
typedef struct {
    Box cell, ink; /* A blank glyph's ink has no width. */
    float width;   /* What it takes up in a line, without the gap after it. */
    float baseline;
} BitmapGlyph;

/* A zeroed font is ready for bitmap_font_set_image. */
typedef struct {
    Image *image;
    Hash version; /* Of the image that was measured. */
    bool has_ink;
    float size; /* The font size that shows the image at its own scale. */
    BitmapGlyph glyphs[BITMAP_FONT_GLYPHS];
} BitmapFont;

/* Measures the glyphs, unless this is the image that it measured last. */
void bitmap_font_set_image(BitmapFont *font, Image *image);

/* NULL if the font lacks the character. */
const BitmapGlyph *bitmap_font_glyph(const BitmapFont *font, uint32_t code);

/* The box around an area's pixels that have this alpha or more, or a zeroed box. */
Box bitmap_find_ink(Bitmap bitmap, Box area, Pixel least_alpha);

#endif
