/* Turns text into one screen quad for each glyph. */
#ifndef PLATFORM_VIDEO_TEXT_PAINT_H
#define PLATFORM_VIDEO_TEXT_PAINT_H

#include "platform/video/painter.h"
#include "platform/video/text_layout.h"

/* A Label, in the window's pixels. */
typedef struct {
    TextLines lines;
    float x, y;              /* y is the middle of the first line's capitals. */
    float size, room, pitch; /* As in a TextStyle. */
    Align align;
    Pixel tint;
    Box visible; /* Glyphs that are far outside it are skipped. */
} ScreenText;

void text_paint(const ScreenText *text, const Painter *painter);

#endif
