#include "ui/notices.h"

#include <string.h>

#include "io/text.h"

enum { MOST_LINES = 6, MOST_PROBLEMS = 4, SHORTEST_MS = 2500, MS_PER_BYTE = 40 };

void notices_post(Notices *notices, int64_t now_ms, const char *text)
{
    memmove(notices->items + 1, notices->items, (NOTICE_COUNT - 1) * sizeof notices->items[0]);
    text_copy(notices->items[0].text, TEXT_SIZE, text);
    notices->items[0].until_ms =
        now_ms + SHORTEST_MS + MS_PER_BYTE * (int64_t)strlen(notices->items[0].text);
}

static int draw_message(DrawList *list, const ThemeDef *theme, int y, Colour edge, const char *text)
{
    TextStyle style = {16, theme->text, ALIGN_LEFT, list->width - 32, MOST_LINES};
    int height = draw_text_lines(list, style, text) * draw_text_pitch(style) + 2;

    draw_box(list, (Box){0, y, list->width, height}, 0,
             colour_fade(theme->shade, FIXED_ONE * 9 / 10));
    draw_box(list, (Box){0, y, 6, height}, 0, edge);
    draw_text(list, vec_at(16, y + 11), style, "%s", text);
    return y + height + 2;
}

int notices_draw(const Notices *notices, int64_t now_ms, const ThemeDef *theme, int y,
                 DrawList *list)
{
    for (int i = NOTICE_COUNT - 1; i >= 0; i--) {
        if (notices->items[i].until_ms > now_ms) {
            y = draw_message(list, theme, y, theme->accent, notices->items[i].text);
        }
    }
    return y;
}

int notices_draw_problems(const Problems *problems, const Strings *strings, const ThemeDef *theme,
                          int y, DrawList *list)
{
    for (int i = 0; i < int_min(problems->count, MOST_PROBLEMS); i++) {
        y = draw_message(list, theme, y, theme->danger, problems->lines[i]);
    }
    return problems->count > MOST_PROBLEMS
               ? draw_message(list, theme, y, theme->danger, tr(strings, "notice.more_problems"))
               : y;
}
