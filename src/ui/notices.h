/* Messages across the top of the screen: passing notices, and problems that stay until mended. */
#ifndef UI_NOTICES_H
#define UI_NOTICES_H

#include "game/defs.h"
#include "io/problems.h"
#include "text/strings.h"

enum { NOTICE_COUNT = 3 };

/* A zeroed one is empty. */
typedef struct {
    struct {
        char text[TEXT_SIZE];
        int64_t until_ms;
    } items[NOTICE_COUNT]; /* The newest first. */
} Notices;

/* Shows a message for as long as it takes to read. */
void notices_post(Notices *notices, int64_t now_ms, const char *text);

/* Each draws from `y` down, and returns where the next message goes. */
int notices_draw(const Notices *notices, int64_t now_ms, const ThemeDef *theme, int y,
                 DrawList *list);
int notices_draw_problems(const Problems *problems, const Strings *strings, const ThemeDef *theme,
                          int y, DrawList *list);

#endif
