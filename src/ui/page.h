/* A page is a menu that fills the screen. Its scene gives each row a box, cut from the page's
 * body, and draws whatever else is there. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "game/draw/picture.h"
#include "ui/menu.h"
#include "ui/menu_parts.h"

enum { PAGE_GAP = 14, PAGE_PADDING = 18, PAGE_ROW = 42, PAGE_ARROW = 20 };

typedef struct {
    Box header, body, footer;
    bool tall;
} PageBoxes;

PageBoxes page_boxes(Box picture);

/* The part of the header between the title and Back. */
Box page_side_box(Box picture);

void page_begin(Menu *menu, const char *key);

/* Each of these sets a row's place and its look, and returns it. */
Row *page_place(Row *row, RowStyle style, Box box);

/* The row's number becomes tabs, `most` at a time. Name the `tab_count` of them in `tabs`. */
Row *page_tabs(Row *row, RowStyle style, int most, Box box);

/* Enter on any of the rows so far does this, and `key` names a word for it. */
void page_confirm(Menu *menu, const char *key, RowAction *choose);

/* Adds a Back button, for the mouse. It comes after the other rows. */
void page_back(Menu *menu);

/* The box of one of the tabs on show, from 0. */
Box page_tab_box(const Row *row, int place);

/* Where a click goes to the tabs before (-1) or after (1) those on show. */
Box page_arrow_box(const Row *row, int side);

/* The header, the rows, the chosen row's help, and `keys`, which says what the keys do. */
void page_draw(const Menu *menu, const char *keys, const ThemeDef *theme, DrawList *list);

#endif
