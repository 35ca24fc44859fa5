#include "platform/video/font.h"

#include <math.h>

#include "io/text.h"

enum { FIRST_CODE_POINT = ' ', NO_BREAK_SPACE = 0xa0, FAINTEST_INK = 32 << 24 };

/* Parts of a cell's height. */
static const float BASELINE = 48.0F / 64;
static const float FONT_SIZE = 46.0F / 64;

/* Parts of the font size. */
static const float CAPITAL_HEIGHT = 0.66F;
static const float LETTER_GAP = 0.09F;
static const float SPACE_WIDTH = 0.2F;

/* A glyph starts on a quarter of a pixel, so that it has few looks to cache. */
static const float STEPS_IN_A_PIXEL = 4;

static Box find_ink(Bitmap atlas, Box cell)
{
    int left = atlas.width;
    int top = atlas.height;
    int right = 0;
    int bottom = 0;

    for (int y = cell.y; y < cell.y + cell.height; y++) {
        const Pixel *row = atlas.pixels + (ptrdiff_t)y * atlas.width;
        int first = cell.x;
        int end = cell.x + cell.width;

        while (first < end && row[first] < FAINTEST_INK) {
            first++;
        }
        while (first < end && row[end - 1] < FAINTEST_INK) {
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

static Glyph measure_glyph(const Font *font, int index)
{
    Bitmap atlas = font->atlas->levels[0];
    Box cell = {index % FONT_COLUMNS * atlas.width / FONT_COLUMNS,
                index / FONT_COLUMNS * atlas.height / FONT_ROWS, atlas.width / FONT_COLUMNS,
                atlas.height / FONT_ROWS};
    Box ink = find_ink(atlas, cell);

    return (Glyph){cell, ink, ink.width > 0 ? (float)ink.width : SPACE_WIDTH * font->size};
}

void font_set_atlas(Font *font, Image *atlas)
{
    bool measured = font->atlas && font->version == atlas->loaded.version;

    font->atlas = atlas;
    if (measured) {
        return;
    }
    font->version = atlas->loaded.version;
    font->size = FONT_SIZE * (float)atlas->levels[0].height / FONT_ROWS;
    for (int i = 0; i < FONT_GLYPHS; i++) {
        font->glyphs[i] = measure_glyph(font, i);
    }

    /* Digits are equally wide, so that a changing number stands still. */
    Glyph *digits = &font->glyphs['0' - FIRST_CODE_POINT];
    float widest = 0;
    for (int i = 0; i < 10; i++) {
        widest = fmaxf(widest, digits[i].width);
    }
    for (int i = 0; i < 10; i++) {
        digits[i].width = widest;
    }
}

/* Reads a character. All that the font has are one or two bytes long. */
static const Glyph *next_glyph(const Font *font, const char **text)
{
    const uint8_t *bytes = (const uint8_t *)*text;
    int code = 0;
    int length = 1;

    while (bytes[0] >= 0xc0 && text_continues((*text)[length])) {
        length++;
    }
    if (bytes[0] < 0x80) {
        code = bytes[0];
    } else if (bytes[0] >= 0xc2 && bytes[0] < 0xe0 && length == 2) {
        code = (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f);
    }
    *text += length;

    int index = (code == NO_BREAK_SPACE ? ' ' : code) - FIRST_CODE_POINT;
    bool known = index == 0 || (index > 0 && index < FONT_GLYPHS && font->glyphs[index].ink.width);
    return &font->glyphs[known ? index : '?' - FIRST_CODE_POINT];
}

/* In the atlas's pixels. */
static float measure_text(const Font *font, const char *text)
{
    float gap = LETTER_GAP * font->size;
    float width = -gap;

    while (*text) {
        width += next_glyph(font, &text)->width + gap;
    }
    return width;
}

/* The ink, and as much of its cell around it as the filter spreads it over. */
static FloatBox glyph_source(const Glyph *glyph, float scale)
{
    int margin = 1 + (int)(1 / scale);
    Box ink = glyph->ink;
    Box cell = glyph->cell;
    int left = int_max(ink.x - margin, cell.x);
    int top = int_max(ink.y - margin, cell.y);
    int right = int_min(ink.x + ink.width + margin, cell.x + cell.width);
    int bottom = int_min(ink.y + ink.height + margin, cell.y + cell.height);

    return (FloatBox){(float)left, (float)top, (float)(right - left), (float)(bottom - top)};
}

/* To a fraction that floats hold exactly, so that it is the same anywhere on screen. */
static float snap(float place, float steps_in_a_pixel)
{
    return floorf(place * steps_in_a_pixel + 0.5F) / steps_in_a_pixel;
}

static FloatBox glyph_target(const Glyph *glyph, FloatBox source, float x, float baseline,
                             float scale)
{
    float indent = (glyph->width - (float)glyph->ink.width) / 2 - ((float)glyph->ink.x - source.x);
    float rise = (float)glyph->cell.y + BASELINE * (float)glyph->cell.height - source.y;

    return (FloatBox){snap(x + indent * scale, STEPS_IN_A_PIXEL), baseline - snap(rise * scale, 16),
                      fmaxf(source.width * scale, 1), fmaxf(source.height * scale, 1)};
}

void font_paint(const Font *font, const TextLine *line, const Painter *painter)
{
    const float smallest_size = 1;
    float width = measure_text(font, line->text);
    float scale = line->size / font->size;

    if (line->room > 0 && width * scale > line->room) {
        scale = line->room / width;
    }
    if (scale * font->size < smallest_size) {
        return;
    }
    float x = line->x - width * scale * (float)line->align / ALIGN_RIGHT;
    float baseline = snap(line->y + CAPITAL_HEIGHT / 2 * font->size * scale, 1);

    for (const char *text = line->text; *text;) {
        const Glyph *glyph = next_glyph(font, &text);

        if (glyph->ink.width > 0) {
            FloatBox source = glyph_source(glyph, scale);
            FloatBox target = glyph_target(glyph, source, x, baseline, scale);
            painter->paint(painter->self,
                           &(ScreenQuad){QUAD_GLYPH, font->atlas, source, target, 0, line->tint});
        }
        x += (glyph->width + LETTER_GAP * font->size) * scale;
    }
}
