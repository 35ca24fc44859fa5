#include "ui/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "io/text.h"

enum {
    LINE_BYTES = 140,
    LINE_HEIGHT = 22,
    MOST_PROBLEMS = 4,
    SHORTEST_MS = 2500,
    MS_PER_BYTE = 40
};

void notice_post(App *app, const char *format, ...)
{
    Notice *notice = app->notices;
    va_list arguments;

    memmove(notice + 1, notice, (NOTICE_COUNT - 1) * sizeof(Notice));
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->until_ms = app->now_ms + SHORTEST_MS + MS_PER_BYTE * (int64_t)strlen(notice->text);
}

void notices_collect(App *app)
{
    problems_print(&app->library.problems);
    problems_print(&app->problems);
    for (int i = 0; i < app->problems.count; i++) {
        notice_post(app, "%s", app->problems.lines[i]);
    }
    problems_clear(&app->problems);
}

/* How much of the text goes on one line: up to a space, and never half a character. */
static int line_length(const char *text)
{
    int length = (int)strlen(text);

    if (length <= LINE_BYTES) {
        return length;
    }
    for (length = LINE_BYTES; length > LINE_BYTES / 2; length--) {
        if (text[length - 1] == ' ') {
            return length;
        }
    }
    while (length < LINE_BYTES && text_continues(text[length])) {
        length++;
    }
    return length;
}

/* Draws a message in a band from `y` down, and returns where the next one goes. */
static int draw_message(DrawList *list, const ThemeDef *theme, int y, Colour edge, const char *text)
{
    for (int length = 0; *text; text += length, y += LINE_HEIGHT) {
        length = line_length(text);
        draw_box(list, (Box){0, y, PICTURE_WIDTH, LINE_HEIGHT}, 0,
                 colour_fade(theme->shade, FIXED_ONE * 9 / 10));
        draw_box(list, (Box){0, y, 6, LINE_HEIGHT}, 0, edge);
        draw_text(list, vec_at(16, y + LINE_HEIGHT / 2),
                  (TextStyle){16, theme->text, ALIGN_LEFT, PICTURE_WIDTH - 32}, "%.*s", length,
                  text);
    }
    return y + 2;
}

static int draw_problems(DrawList *list, const ThemeDef *theme, int y, const Problems *problems)
{
    for (int i = 0; i < int_min(problems->count, MOST_PROBLEMS); i++) {
        y = draw_message(list, theme, y, theme->danger, problems->lines[i]);
    }
    return problems->count > MOST_PROBLEMS
               ? draw_message(list, theme, y, theme->danger,
                              "There are more; warpmag check lists them all.")
               : y;
}

void notices_draw(const App *app, const Problems *media_problems, DrawList *list)
{
    const ThemeDef *theme = app_theme(app);
    int y = draw_problems(list, theme, 0, &app->library.problems);

    y = draw_problems(list, theme, y, media_problems);
    for (int i = NOTICE_COUNT - 1; i >= 0; i--) {
        if (app->notices[i].until_ms > app->now_ms) {
            y = draw_message(list, theme, y, theme->accent, app->notices[i].text);
        }
    }
}
