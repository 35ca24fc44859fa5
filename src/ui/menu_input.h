/* What keys, pads and the mouse do to a menu, whether it is a dialog or a page. */
#ifndef UI_MENU_INPUT_H
#define UI_MENU_INPUT_H

#include "ui/menu.h"

/* On MENU_CHOSEN the caller does what the cursor's row says. */
typedef enum { MENU_IDLE, MENU_MOVED, MENU_CHANGED, MENU_CHOSEN } MenuOutcome;

/* Puts the cursor on a row that does something, and scrolls to it. */
void menu_settle(const Menu *menu, Cursor *cursor);

/* Moves the cursor or changes a value. */
MenuOutcome menu_act(const Menu *menu, Cursor *cursor, Intent intent);

/* Moves the cursor to the row under the pointer, and returns false if there is none. */
bool menu_point(const Menu *menu, Cursor *cursor, Vec pointer);
MenuOutcome menu_click(const Menu *menu, Cursor *cursor, Vec pointer);

#endif
