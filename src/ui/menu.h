/* The one menu widget. A scene lists its rows afresh whenever they are needed,
 * so a menu has no state but its cursor, and can never be out of date.
 * dialog.h or page.h draws it, and menu_input.h works it. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "game/defs.h"
#include "text/strings.h"
#include "ui/controls.h"
#include "ui/scene_id.h"

enum {
    MENU_ROW_LIMIT = 320,

    ROW_TEXT_SIZE = 256,
    TAB_LIMIT = 8
};

/* How a row looks on a page. Its scene draws a bare one. */
typedef enum { ROW_BARE, ROW_LINE, ROW_TABS, ROW_BUTTON } RowStyle;

/* `self` is the state of the scene that made the row. */
typedef void RowAction(void *self, int argument);

typedef struct {
    char label[ROW_TEXT_SIZE], value[ROW_TEXT_SIZE];
    char detail[ROW_TEXT_SIZE]; /* A column between the two. */
    const char *help;
    bool alarm; /* The value is shown as a warning. */

    /* A row does one of these things, or it is only text. With both `choose` and a number,
     * left and right change the number. */
    RowAction *choose;
    int argument;
    SceneId opens;
    bool closes;
    bool *flag;
    int32_t *number;
    int32_t low, high, step; /* A step of 1 wraps round; a larger one is a slider. */

    /* On a page. */
    Box box;
    RowStyle style;
    bool main, mouse_only;
    int32_t first_tab, tab_count, tab_places;
    const char *tabs[TAB_LIMIT];
} Row;

typedef struct {
    const Strings *strings;
    Box picture;
    char title[ROW_TEXT_SIZE];
    int width;           /* Of the dialog, if there is room; or MENU_BARE or MENU_PAGE. */
    Box list;            /* Of a bare list, with its keys. */
    int title_end;       /* The x at which a page's title must end. */
    int columns, cells;  /* Of a bare list; or of a grid of a page's first `cells` rows. */
    const char *confirm; /* The key of a word for what Enter does. */
    int count, chosen;
    Row rows[MENU_ROW_LIMIT + 1]; /* The last takes whatever does not fit. */
} Menu;

typedef struct {
    int row, scroll;
} Cursor;

enum { MENU_PAGE = -1, MENU_BARE, MENU_NARROW = 480, MENU_WIDE = 660, MENU_WIDEST = 900 };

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

static inline bool row_is_active(const Row *row)
{
    return row->choose || row->opens || row->closes || row->flag || row->number;
}

#endif
