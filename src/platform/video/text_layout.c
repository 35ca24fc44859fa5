#include "platform/video/text_layout.h"

#include <math.h>

#include "platform/video/characters.h"
#include "platform/video/text_measurer.h"

enum { SEARCH_STEPS = 12, NO_SUCH_IMAGE = -1 };

static const float BITMAP_LETTER_GAP = 0.09F;
static const float NARROWEST_SPACE = 0.29F; /* Narrower word gaps are hard to see in small text. */
static const float LONGEST_WORD = 1.5F; /* Times the room. A longer one, such as a path, is cut. */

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

/* Reads a character. A space between two digits groups thousands, so no line ends there. */
static uint32_t read_after(uint32_t previous, const char **text)
{
    uint32_t code = character_read(text);
    bool in_number = character_is_digit(previous) && character_is_digit((uint8_t) * *text);

    return in_number && code != '\n' && character_is_space(code) ? NO_BREAK_SPACE : code;
}

/* A line that is too wide ends at the last of its best places. */
static TextLine take_line(TextLines *lines)
{
    bool wraps = isfinite(lines->wrap_width);
    TextLine line = {lines->rest, lines->rest}; /* If it wraps, this omits trailing spaces. */
    TextLine before_break = line;
    const char *after_break = NULL;
    Break best = lines->keeps_words ? BREAK_WITHIN_PHRASE : BREAK_FORBIDDEN;
    const char *next = lines->rest;
    uint32_t previous = 0;
    float pen = 0;

    while (*next) {
        const char *here = next;
        uint32_t code = read_after(previous, &next);
        TextGlyph glyph = text_glyph(lines->font, code);

        if (code == '\n' && lines->newlines_left > 0) {
            lines->newlines_left--;
            break;
        }
        pen += glyph.advance;
        if (!wraps || !character_is_breaking_space(code)) {
            float width = pen - trailing_gap(glyph);
            bool may_end = wraps && line.end > line.start && glyph.advance > 0;

            if (may_end && characters_break(previous, code) >= best) {
                best = characters_break(previous, code);
                before_break = line;
                after_break = here;
            }
            if (after_break && width > lines->wrap_width) {
                return end_line(lines, before_break, after_break);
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

/* A binary search for the narrowest width that takes no more lines than these. */
static float narrowest_fit(TextLines lines, float too_narrow, float wide_enough, int most_lines)
{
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

static float widest_word(TextLines lines)
{
    float widest = 0;

    lines.wrap_width = 0;
    lines.keeps_words = true;
    for (TextLine word; text_lines_next(&lines, &word);) {
        widest = fmaxf(widest, word.width);
    }
    return widest;
}

static float choose_wrap_width(TextLines lines, TextStyle style)
{
    float room = (float)style.room / (float)style.size;

    lines.wrap_width = room;
    if (count_lines(lines, 2) == 1) {
        return room;
    }
    float word = widest_word(lines);
    float width = word <= LONGEST_WORD * room ? fmaxf(room, word) : room;

    lines.wrap_width = width;
    int64_t count = count_lines(lines, (int64_t)style.lines + 1);
    if (count > style.lines) {
        /* This ends, as at some width only newlines break, and few enough of those. */
        while (!fits(lines, 2 * width, style.lines)) {
            width *= 2;
        }
        return narrowest_fit(lines, width, 2 * width, style.lines);
    }
    bool evens = style.align == ALIGN_CENTRE && word < width;
    return evens ? narrowest_fit(lines, word, width, (int)count) : width;
}

TextLines text_lines_begin(TextFont font, TextStyle style, const char *text)
{
    TextLines lines = {font, text, INFINITY, int_max(style.lines, 1) - 1};

    if (style.lines > 1 && style.room > 0 && style.size > 0) {
        lines.wrap_width = choose_wrap_width(lines, style);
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
