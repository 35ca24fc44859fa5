/* The one menu widget. A scene lists its rows afresh whenever they are needed,
 * so a menu has no state but its cursor, and can never be out of date. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "game/defs.h"
#include "ui/controls.h"

enum { MENU_ROW_LIMIT = 320, ROW_TEXT_SIZE = SENTENCE_SIZE };

typedef struct App App;
typedef struct Scene Scene;

typedef struct {
    char label[ROW_TEXT_SIZE], value[ROW_TEXT_SIZE];
    char detail[ROW_TEXT_SIZE]; /* A column between the two. */
    const char *help;
    bool alarm; /* The value is shown as a warning. */
    /* A row does one of three things, or it is only text. */
    void (*choose)(App *app, int argument);
    int argument;
    const Scene *link; /* For a `choose` that opens a scene. */
    bool *flag;
    int32_t *number;
    int32_t low, high, step; /* A step of 1 wraps round; a larger one is a slider. */
} Row;

typedef struct {
    char title[ROW_TEXT_SIZE];
    int width; /* Of the dialog. 0 is the title screen's bare list. */
    int count;
    Row rows[MENU_ROW_LIMIT + 1]; /* The last takes whatever does not fit. */
} Menu;

typedef struct {
    int row, scroll;
} Cursor;

enum { MENU_NARROW = 480, MENU_WIDE = 660, MENU_WIDEST = 900 };

void menu_begin(Menu *menu, int width, const char *title);

/* Each of these adds a row, and returns it for any finishing touches. */
Row *menu_text(Menu *menu, const char *label);
Row *menu_action(Menu *menu, const char *label, void (*choose)(App *, int), int argument);
Row *menu_flag(Menu *menu, const char *label, bool *flag);
Row *menu_percent(Menu *menu, const char *label, int32_t *number, int32_t low, int32_t high);
Row *menu_choice(Menu *menu, const char *label, int32_t *number, int32_t low, int32_t high,
                 const char *shown);

void row_set_value(Row *row, const char *format, ...) __attribute__((format(__printf__, 2, 3)));

/* Puts the cursor on a row that does something, and scrolls to it. */
void menu_settle(const Menu *menu, Cursor *cursor);

/* Moves the cursor to the row under the pointer, and returns what a click there means. */
Intent menu_point(const Menu *menu, Cursor *cursor, Vec pointer);

typedef enum { MENU_IDLE, MENU_MOVED, MENU_CHANGED, MENU_CHOSEN } MenuOutcome;

/* Moves the cursor or changes a value. On MENU_CHOSEN the caller runs the row's `choose`. */
MenuOutcome menu_act(const Menu *menu, Cursor *cursor, Intent intent);

void menu_draw(const Menu *menu, Cursor cursor, const ThemeDef *theme, DrawList *list);

#endif
