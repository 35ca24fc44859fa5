#include "platform/video/text_layout.h"

#include <math.h>

#include "platform/video/characters.h"
#include "platform/video/text_measurer.h"

enum { SEARCH_STEPS = 12, NO_SUCH_IMAGE = -1 };

static const float BITMAP_LETTER_GAP = 0.09F;
static const float NARROWEST_SPACE = 0.29F; /* Narrower word gaps are hard to see in small text. */

TextFont text_font(Media *media, ImageId image)
{
    Fonts *fonts = media_fonts(media);
    Image *atlas = media_image(media, image);
    bool from_file = image != 0 && atlas != media_image(media, NO_SUCH_IMAGE);

    return (TextFont){from_file ? fonts_bitmap_font(fonts, atlas) : NULL, fonts};
}

TextGlyph text_glyph(TextFont font, uint32_t code)
{
    if (character_is_invisible(code)) {
        return (TextGlyph){0};
    }
    code = character_is_space(code) ? ' ' : code;

    const BitmapGlyph *bitmap = font.bitmap ? bitmap_font_glyph(font.bitmap, code) : NULL;
    if (bitmap) {
        return (TextGlyph){bitmap->width / font.bitmap->size + BITMAP_LETTER_GAP, bitmap};
    }
    Glyph glyph = code < ' ' ? MISSING_GLYPH : fonts_glyph(font.fonts, code);
    return (TextGlyph){code == ' ' ? fmaxf(glyph.advance, NARROWEST_SPACE) : glyph.advance,
                       .glyph = glyph};
}

/* A bitmap font's gap goes between glyphs, and not after the last. */
static float trailing_gap(TextGlyph glyph)
{
    return glyph.bitmap ? BITMAP_LETTER_GAP : 0;
}

/* Ends the line where the next one will start at `next`. */
static TextLine end_line(TextLines *lines, TextLine line, const char *next)
{
    lines->rest = *next ? next : NULL;
    return line;
}

static TextLine take_line(TextLines *lines)
{
    bool wraps = isfinite(lines->wrap_width);
    TextLine line = {lines->rest, lines->rest}; /* If it wraps, this omits trailing spaces. */
    TextLine before_break = line;
    const char *after_break = NULL;
    const char *next = lines->rest;
    uint32_t previous = 0;
    float pen = 0;

    while (*next) {
        const char *here = next;
        uint32_t code = character_read(&next);
        TextGlyph glyph = text_glyph(lines->font, code);

        if (code == '\n' && lines->newlines_left > 0) {
            lines->newlines_left--;
            break;
        }
        pen += glyph.advance;
        if (!wraps || !character_is_breaking_space(code)) {
            float width = pen - trailing_gap(glyph);
            bool may_end = wraps && line.end > line.start && glyph.advance > 0;

            if (may_end && characters_may_break(previous, code)) {
                before_break = line;
                after_break = here;
            }
            if (may_end && width > lines->wrap_width) { /* A word that fills a line is cut. */
                return after_break ? end_line(lines, before_break, after_break)
                                   : end_line(lines, line, here);
            }
            line = (TextLine){line.start, next, width};
        }
        previous = code;
    }
    return end_line(lines, line, next);
}

bool text_lines_next(TextLines *lines, TextLine *line)
{
    if (!lines->rest) {
        return false;
    }
    *line = take_line(lines);
    return true;
}

/* It stops counting at `limit`. */
static int64_t count_lines(TextLines lines, int64_t limit)
{
    int64_t count = 0;

    for (TextLine line; count < limit && text_lines_next(&lines, &line);) {
        count++;
    }
    return count;
}

static bool fits(TextLines lines, float wrap_width, int most_lines)
{
    lines.wrap_width = wrap_width;
    return count_lines(lines, (int64_t)most_lines + 1) <= most_lines;
}

/* A binary search. It ends, as at some width only newlines break, and few enough of those. */
static float narrowest_fit(TextLines lines, float too_narrow, int most_lines)
{
    float wide_enough = 2 * too_narrow;

    while (!fits(lines, wide_enough, most_lines)) {
        too_narrow = wide_enough;
        wide_enough *= 2;
    }
    for (int step = 0; step < SEARCH_STEPS; step++) {
        float middle = (too_narrow + wide_enough) / 2;

        if (fits(lines, middle, most_lines)) {
            wide_enough = middle;
        } else {
            too_narrow = middle;
        }
    }
    return wide_enough;
}

TextLines text_lines_begin(TextFont font, TextStyle style, const char *text)
{
    TextLines lines = {font, text, INFINITY, int_max(style.lines, 1) - 1};

    if (style.lines > 1 && style.room > 0 && style.size > 0) {
        float room = (float)style.room / (float)style.size;
        lines.wrap_width =
            fits(lines, room, style.lines) ? room : narrowest_fit(lines, room, style.lines);
    }
    return lines;
}

static int measure_lines(void *media, ImageId font, TextStyle style, const char *text)
{
    return (int)count_lines(text_lines_begin(text_font(media, font), style, text), INT32_MAX);
}

TextMeasurer text_measurer(Media *media)
{
    return (TextMeasurer){measure_lines, media};
}
