/* Measures text, and breaks it into lines. All lengths are in ems (parts of the font size),
 * so the lines are the same in a window of any size. */
#ifndef PLATFORM_VIDEO_TEXT_LAYOUT_H
#define PLATFORM_VIDEO_TEXT_LAYOUT_H

#include "platform/assets/media_use.h"

/* Where a draw list's characters come from: its bitmap font first, then the font files. */
typedef struct {
    const BitmapFont *bitmap; /* NULL if there is none. */
    Fonts *fonts;
} TextFont;

/* How one character is drawn. */
typedef struct {
    float advance;
    const BitmapGlyph *bitmap; /* If this is NULL, `glyph` is drawn. */
    Glyph glyph;
} TextGlyph;

typedef struct {
    const char *start, *end;
    float width;
} TextLine;

/* The lines of a text that have not been taken yet. */
typedef struct {
    TextFont font;
    const char *rest;  /* NULL after the last line. */
    float wrap_width;  /* Infinite if the text does not wrap. */
    int newlines_left; /* Any more than this are drawn as spaces. */
    bool keeps_words;  /* If not, a word that is wider than `wrap_width` is cut. */
} TextLines;

/* `image` is a draw list's `font`. */
TextFont text_font(Media *media, ImageId image);

TextGlyph text_glyph(TextFont font, uint32_t code);

/* Wraps at the style's room. If that takes too many lines, or cuts a word that nearly fits, it
 * wraps at the narrowest width that does not, and the caller must make the text smaller.
 * Centred lines are made as even as they can be. */
TextLines text_lines_begin(TextFont font, TextStyle style, const char *text);

/* Returns false if there are no more. */
bool text_lines_next(TextLines *lines, TextLine *line);

#endif
