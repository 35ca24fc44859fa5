#include "ui/menu_parts.h"

enum { SMALLEST_CAPTION = 13, SHORTEST_THUMB = 24 };

/* Japanese, whose letters take three bytes, needs no space to break at. */
static bool can_break(const char *text)
{
    while (*text && *text != ' ' && (unsigned char)*text < 0xe3) {
        text++;
    }
    return *text != '\0';
}

void draw_caption(DrawList *list, Box box, TextStyle style, const char *text)
{
    TextStyle squeezed = {style.size, .room = box.width * 6 / 5, .lines = 2};
    int smaller = int_min(int_min(style.size, 17), box.height * 2 / 5);

    if (smaller < SMALLEST_CAPTION || !can_break(text) ||
        draw_text_lines(list, squeezed, text) == 1) {
        draw_label(list, box, style, text);
        return;
    }
    style.size = smaller;
    draw_sentences(list, box_centred(box, box.width, 2 * draw_text_pitch(style)), style, text);
}

void draw_sentences(DrawList *list, Box box, TextStyle style, const char *text)
{
    style.room = box.width;
    style.lines = box.height / int_max(draw_text_pitch(style), 1);

    int height = draw_text_lines(list, style, text) * draw_text_pitch(style);

    draw_label(list, box_centred(box, box.width, height), style, text);
}

void draw_paragraph(DrawList *list, Box *rest, TextStyle style, int gap, const char *text)
{
    style.room = rest->width;
    style.lines = int_min(style.lines, rest->height / int_max(draw_text_pitch(style), 1));
    if (*text && style.lines > 0) {
        int height = draw_text_lines(list, style, text) * draw_text_pitch(style);

        draw_label(list, cut_top(rest, height, gap), style, text);
    }
}

void draw_scroll_bar(DrawList *list, const ThemeDef *theme, Box track, int first, int shown,
                     int count)
{
    if (count > shown) {
        int length = int_max(track.height * shown / count, SHORTEST_THUMB);
        int top = (track.height - length) * first / (count - shown);

        draw_box(list, track, 0, colour_fade(theme->accent, FIXED_ONE / 5));
        draw_box(list, (Box){track.x, track.y + top, track.width, length}, 0, theme->accent);
    }
}
