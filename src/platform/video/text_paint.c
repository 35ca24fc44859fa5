#include "platform/video/text_paint.h"

#include <math.h>

#include "platform/video/characters.h"

/* In ems. */
static const float CAPITAL_HEIGHT = 0.66F;
static const float FARTHEST_INK = 4; /* From the pen. */

/* In pixels. */
static const float SMALLEST_SIZE = 1;
static const float LARGEST_SIZE = 8192;

/* A glyph starts on a quarter of a pixel, so that the software painter caches few copies. */
static const float STEPS_ACROSS = 4;
static const float STEPS_DOWN = 16;

typedef struct {
    float x, baseline, size;
    Pixel tint;
    const Painter *painter;
} Pen;

/* Rounds to a fraction that floats hold exactly, so that it is the same anywhere on screen. */
static float snap(float place, float steps_in_a_pixel)
{
    return floorf(place * steps_in_a_pixel + 0.5F) / steps_in_a_pixel;
}

/* `left` and `top` go from the pen to the source's corner, in the image's pixels. */
static void paint_source(const Pen *pen, Image *image, Box source, float left, float top,
                         float scale)
{
    FloatBox from = {(float)source.x, (float)source.y, (float)source.width, (float)source.height};
    FloatBox to = {snap(pen->x + left * scale, STEPS_ACROSS),
                   pen->baseline - snap(-top * scale, STEPS_DOWN), fmaxf(from.width * scale, 1),
                   fmaxf(from.height * scale, 1)};

    pen->painter->paint(pen->painter->self,
                        &(ScreenQuad){QUAD_GLYPH, image, from, to, 0, pen->tint});
}

static void paint_bitmap_glyph(const Pen *pen, const BitmapFont *font, const BitmapGlyph *glyph)
{
    float scale = pen->size / font->size;
    int blur = 1 + (int)(1 / scale); /* How far filtering spreads the ink. */
    Box ink = glyph->ink;
    Box source =
        box_overlap((Box){ink.x - blur, ink.y - blur, ink.width + 2 * blur, ink.height + 2 * blur},
                    glyph->cell);
    float left = (glyph->width - (float)ink.width) / 2 - (float)(ink.x - source.x);

    paint_source(pen, font->image, source, left, (float)source.y - glyph->baseline, scale);
}

static void paint_outline_glyph(const Pen *pen, const Glyph *glyph)
{
    const Painter *painter = pen->painter;
    CachedGlyph cached = glyph_cache_get(painter->glyphs, glyph, pen->size);
    float rendered_size = (float)cached.size;

    if (cached.box.width == 0) {
        return;
    }
    if (cached.is_new && painter->image_changed) {
        painter->image_changed(painter->self, cached.image, cached.box);
    }
    paint_source(pen, cached.image, cached.box, (float)cached.left + glyph->indent * rendered_size,
                 (float)cached.top, pen->size / rendered_size);
}

static bool is_near(const Pen *pen, Box box)
{
    float reach = FARTHEST_INK * pen->size;

    return pen->x + reach > (float)box.x && pen->x - reach < (float)(box.x + box.width) &&
           pen->baseline + reach > (float)box.y &&
           pen->baseline - reach < (float)(box.y + box.height);
}

static void paint_line(const ScreenText *text, TextLine line, Pen pen)
{
    TextFont font = text->lines.font;

    for (const char *next = line.start; next < line.end;) {
        TextGlyph glyph = text_glyph(font, character_read(&next));
        bool visible = is_near(&pen, text->visible);

        if (visible && glyph.bitmap && glyph.bitmap->ink.width > 0) {
            paint_bitmap_glyph(&pen, font.bitmap, glyph.bitmap);
        } else if (visible && glyph.glyph.extent > 0) {
            paint_outline_glyph(&pen, &glyph.glyph);
        }
        pen.x += glyph.advance * pen.size;
    }
}

/* The font size, made smaller if the widest line would not fit in the room. */
static float fitted_size(const ScreenText *text)
{
    TextLines lines = text->lines;
    float size = fminf(text->size, LARGEST_SIZE);

    for (TextLine line; text->room > 0 && text_lines_next(&lines, &line);) {
        size = line.width * size > text->room ? text->room / line.width : size;
    }
    return size;
}

void text_paint(const ScreenText *text, const Painter *painter)
{
    TextLines lines = text->lines;
    float size = fitted_size(text);
    float y = text->y;

    for (TextLine line; size >= SMALLEST_SIZE && text_lines_next(&lines, &line);) {
        float x = text->x - line.width * size * (float)text->align / ALIGN_RIGHT;

        paint_line(text, line,
                   (Pen){x, snap(y + CAPITAL_HEIGHT / 2 * size, 1), size, text->tint, painter});
        y += text->pitch;
    }
}
