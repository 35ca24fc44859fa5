#include "platform/assets/bitmap_font.h"

#include <math.h>

enum { FIRST_CODE = ' ', FAINTEST_INK = 32 };

/* Parts of a cell's height. */
static const float BASELINE = 48.0F / 64;
static const float FONT_SIZE = 46.0F / 64;

/* A part of the font size. */
static const float SPACE_WIDTH = 0.2F;

Box bitmap_find_ink(Bitmap bitmap, Box area, Pixel least_alpha)
{
    Pixel faintest = least_alpha << 24;
    int left = bitmap.width;
    int top = bitmap.height;
    int right = 0;
    int bottom = 0;

    for (int y = area.y; y < area.y + area.height; y++) {
        const Pixel *row = bitmap.pixels + (ptrdiff_t)y * bitmap.width;
        int first = area.x;
        int end = area.x + area.width;

        while (first < end && row[first] < faintest) {
            first++;
        }
        while (first < end && row[end - 1] < faintest) {
            end--;
        }
        if (first < end) {
            left = int_min(left, first);
            right = int_max(right, end);
            top = int_min(top, y);
            bottom = y + 1;
        }
    }
    return right > left ? (Box){left, top, right - left, bottom - top} : (Box){0};
}

static BitmapGlyph measure_glyph(const BitmapFont *font, int index)
{
    Bitmap atlas = font->image->levels[0];
    Box cell = {index % BITMAP_FONT_COLUMNS * atlas.width / BITMAP_FONT_COLUMNS,
                index / BITMAP_FONT_COLUMNS * atlas.height / BITMAP_FONT_ROWS,
                atlas.width / BITMAP_FONT_COLUMNS, atlas.height / BITMAP_FONT_ROWS};
    Box ink = bitmap_find_ink(atlas, cell, FAINTEST_INK);

    return (BitmapGlyph){cell, ink, ink.width > 0 ? (float)ink.width : SPACE_WIDTH * font->size,
                         (float)cell.y + BASELINE * (float)cell.height};
}

/* Makes the digits equally wide, so that a changing number does not move. */
static void equalise_digits(BitmapGlyph *digits)
{
    float widest = 0;

    for (int i = 0; i < 10; i++) {
        widest = fmaxf(widest, digits[i].width);
    }
    for (int i = 0; i < 10; i++) {
        digits[i].width = widest;
    }
}

void bitmap_font_set_image(BitmapFont *font, Image *image)
{
    bool measured = font->image && font->version == image->loaded.version;

    font->image = image;
    if (measured) {
        return;
    }
    font->version = image->loaded.version;
    font->size = FONT_SIZE * (float)image->levels[0].height / BITMAP_FONT_ROWS;
    font->has_ink = false;
    for (int i = 0; i < BITMAP_FONT_GLYPHS; i++) {
        font->glyphs[i] = measure_glyph(font, i);
        font->has_ink |= font->glyphs[i].ink.width > 0;
    }
    equalise_digits(&font->glyphs['0' - FIRST_CODE]);
}

const BitmapGlyph *bitmap_font_glyph(const BitmapFont *font, uint32_t code)
{
    if (code < FIRST_CODE || code >= FIRST_CODE + BITMAP_FONT_GLYPHS) {
        return NULL;
    }
    const BitmapGlyph *glyph = &font->glyphs[code - FIRST_CODE];
    return code == ' ' || glyph->ink.width > 0 ? glyph : NULL;
}
