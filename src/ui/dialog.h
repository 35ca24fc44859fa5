/* A menu as a list of rows: on a dialog's plate, or bare. */
#ifndef UI_DIALOG_H
#define UI_DIALOG_H

#include "ui/menu.h"

/* How many rows show at once. */
int dialog_visible_rows(const Menu *menu);

/* How many rows there are to a column. A bare list may have several. */
int dialog_column_length(const Menu *menu);

/* Where a row is. It is empty if the row is scrolled out of sight. */
Box dialog_row_box(const Menu *menu, Cursor cursor, int index);

/* The part of a row that has a number's value, between its arrows. */
Box dialog_value_box(const Menu *menu, Box row);

/* `keys` says what the keys do. */
void dialog_draw(const Menu *menu, Cursor cursor, const char *keys, const ThemeDef *theme,
                 DrawList *list);

#endif
