/* The one menu widget. A scene lists its rows afresh whenever they are needed,
 * so a menu has no state but its cursor, and can never be out of date. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "game/defs.h"
#include "text/strings.h"
#include "ui/controls.h"
#include "ui/scene_id.h"

enum { MENU_ROW_LIMIT = 320, ROW_TEXT_SIZE = 256 };

/* `self` is the state of the scene that made the row. */
typedef void RowAction(void *self, int argument);

typedef struct {
    char label[ROW_TEXT_SIZE], value[ROW_TEXT_SIZE];
    char detail[ROW_TEXT_SIZE]; /* A column between the two. */
    const char *help;
    bool alarm; /* The value is shown as a warning. */

    /* A row does one of these things, or it is only text. */
    RowAction *choose;
    int argument;
    SceneId opens;
    bool closes;
    bool *flag;
    int32_t *number;
    int32_t low, high, step; /* A step of 1 wraps round; a larger one is a slider. */
} Row;

typedef struct {
    const Strings *strings;
    char title[ROW_TEXT_SIZE];
    int width; /* Of the dialog. 0 is the title screen's bare list. */
    int count;
    Row rows[MENU_ROW_LIMIT + 1]; /* The last takes whatever does not fit. */
} Menu;

typedef struct {
    int row, scroll;
} Cursor;

enum { MENU_NARROW = 480, MENU_WIDE = 660, MENU_WIDEST = 900 };

/* Here and below, a `key` names one of the strings. */
void menu_begin(Menu *menu, int width, const char *key);

/* Each of these adds a row, and returns it. Its help is the string KEY_help, if there is one. */
Row *menu_text(Menu *menu, const char *key);
Row *menu_action(Menu *menu, const char *key, RowAction *choose, int argument);
Row *menu_link(Menu *menu, const char *key, SceneId opens);
Row *menu_close(Menu *menu, const char *key);
Row *menu_flag(Menu *menu, const char *key, bool *flag);
Row *menu_percent(Menu *menu, const char *key, int32_t *number, int32_t low, int32_t high);
Row *menu_choice(Menu *menu, const char *key, int32_t *number, int32_t low, int32_t high,
                 const char *shown);

/* A row whose label is any text, such as a name. `choose` may be NULL. */
Row *menu_item(Menu *menu, const char *label, RowAction *choose, int argument);

void row_set_value(Row *row, const char *text);
void row_set_detail(Row *row, const char *text);

/* Puts the cursor on a row that does something, and scrolls to it. */
void menu_settle(const Menu *menu, Cursor *cursor);

/* Moves the cursor to the row under the pointer, and returns what a click there means. */
Intent menu_point(const Menu *menu, Cursor *cursor, Vec pointer);

typedef enum { MENU_IDLE, MENU_MOVED, MENU_CHANGED, MENU_CHOSEN } MenuOutcome;

/* Moves the cursor or changes a value. On MENU_CHOSEN the caller does what the row says. */
MenuOutcome menu_act(const Menu *menu, Cursor *cursor, Intent intent);

void menu_draw(const Menu *menu, Cursor cursor, const ThemeDef *theme, DrawList *list);

#endif
