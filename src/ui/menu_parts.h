/* Small parts that dialogs and pages share. Each fills a box. */
#ifndef UI_MENU_PARTS_H
#define UI_MENU_PARTS_H

#include "game/draw/widgets.h"

/* A few words, such as a button's. If one line would shrink them much, they take two. */
void draw_caption(DrawList *list, Box box, TextStyle style, const char *text);

/* Sentences, on as many lines as the box has room for, in the middle of its height. */
void draw_sentences(DrawList *list, Box box, TextStyle style, const char *text);

/* Sentences at the top of `rest`, which they are cut from, on at most `style.lines` lines. With no
 * room for a line, they are left out. */
void draw_paragraph(DrawList *list, Box *rest, TextStyle style, int gap, const char *text);

/* For a list that shows `shown` of its `count` lines, from `first`. Nothing if all of them show. */
void draw_scroll_bar(DrawList *list, const ThemeDef *theme, Box track, int first, int shown,
                     int count);

#endif
