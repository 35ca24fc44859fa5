#include "game/draw/card.h"

#include "game/draw/picture.h"

enum { SIDE_PADDING = 20, STRIP_PADDING = 10 };

Card card_open(const ThemeDef *theme, DrawList *list, Box box)
{
    bool strip = box_is_tall(picture_box(list));

    if (strip) { /* It lies over the panel's rail, which would show through. */
        draw_box(list, box, 0, colour_fade(theme->shade, FIXED_ONE));
    }
    draw_box(list, box, theme->card, COLOUR_WHITE);
    return (Card){list, theme, box_inset(box, strip ? STRIP_PADDING : SIDE_PADDING, 0), strip};
}

static Place place_of(const Card *card, Part part)
{
    Place place = card->strip ? part.strip : part.side;

    if (card->strip) {
        place.y = (place.y * card->inside.height + 50) / 100;
        place.height = (place.height * card->inside.height + 50) / 100;
    }
    return place;
}

Box card_box(const Card *card, Part part)
{
    Place place = place_of(card, part);
    int left = card->inside.width * place.left / 100;

    return (Box){card->inside.x + left, card->inside.y + place.y - place.height / 2,
                 card->inside.width * place.right / 100 - left, place.height};
}

void card_text(const Card *card, Part part, Colour colour, const char *text)
{
    Place place = place_of(card, part);

    if (place.height > 0) {
        draw_label(card->list, card_box(card, part),
                   (TextStyle){int_max(place.height, SMALLEST_STRIP_TEXT), colour, place.align},
                   text);
    }
}

void card_paragraph(const Card *card, Part part, int size, Colour colour, const char *text)
{
    Box box = card_box(card, part);
    TextStyle style = {size, colour, .room = box.width};

    if (box.height == 0) {
        return;
    }
    /* In a strip, the largest size at which all of it fits, in the middle of the part. */
    for (style.lines = INT8_MAX; card->strip && style.size > SMALLEST_STRIP_TEXT; style.size--) {
        int height = draw_text_lines(card->list, style, text) * draw_text_pitch(style);

        if (height <= box.height) {
            box = box_centred(box, box.width, height);
            break;
        }
    }
    style.lines = box.height / int_max(draw_text_pitch(style), 1);
    draw_label(card->list, box, style, text);
}

Box card_item(const Card *card, Box list, int index, int count, int gap)
{
    return card->strip ? box_column(list, index, count, gap) : box_row(list, index, count, gap);
}
