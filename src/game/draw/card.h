/* A plate of the HUD. The same card stands in a side panel of a wide picture, or lies as a low
 * strip above or below the field of a tall one. Each of its parts has a place for both. */
#ifndef GAME_DRAW_CARD_H
#define GAME_DRAW_CARD_H

#include "game/draw/widgets.h"

enum { SMALLEST_STRIP_TEXT = 10 };

typedef struct {
    int left, right; /* In percent of the card's inner width. */
    /* The middle and the height, which for text is its size. In a side panel they are pixels, and
     * in a strip percent of its height. A part with no height is left out. */
    int y, height;
    Align align;
} Place;

typedef struct {
    Place side, strip;
} Part;

typedef struct {
    DrawList *list;
    const ThemeDef *theme;
    Box inside;
    bool strip;
} Card;

/* Draws the plate. */
Card card_open(const ThemeDef *theme, DrawList *list, Box box);

Box card_box(const Card *card, Part part);
void card_text(const Card *card, Part part, Colour colour, const char *text);

/* Text over as many lines as the part holds, at `size` or, in a low strip, less. */
void card_paragraph(const Card *card, Part part, int size, Colour colour, const char *text);

/* One of `count` items of a list, which runs down a side card and along a strip. */
Box card_item(const Card *card, Box list, int index, int count, int gap);

/* The top line: on the left what the card is, and on the right a note. Each is `width` percent. */
static inline Part card_heading(int width)
{
    return (Part){{0, width, 22, 15}, {0, width, 23, 20}};
}

static inline Part card_note(int width)
{
    return (Part){{100 - width, 100, 22, 15, ALIGN_RIGHT}, {100 - width, 100, 23, 20, ALIGN_RIGHT}};
}

#endif
