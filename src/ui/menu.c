#include "ui/menu.h"

#include <stdio.h>

#include "io/text.h"

enum {
    ROW_HEIGHT = 34,
    VISIBLE_ROWS = 15,
    HEAD = 88, /* A dialog's title above the rows, and its help below them. */
    FOOT = 62,
    INSET = 44,
    CAP = 14, /* The highlight's lit end, left of the row. */
    BARE_WIDTH = 220,
    BARE_TOP = 256,
    VALUE_WIDTH = 250
};

void menu_begin(Menu *menu, int width, const char *key)
{
    text_copy(menu->title, sizeof menu->title, tr(menu->strings, key));
    menu->width = width;
    menu->count = 0;
}

Row *menu_item(Menu *menu, const char *label, RowAction *choose, int argument)
{
    Row *row = &menu->rows[menu->count];

    menu->count += menu->count < MENU_ROW_LIMIT;
    *row = (Row){.choose = choose, .argument = argument};
    text_copy(row->label, sizeof row->label, label);
    return row;
}

Row *menu_action(Menu *menu, const char *key, RowAction *choose, int argument)
{
    Row *row = menu_item(menu, tr(menu->strings, key), choose, argument);
    char help_key[TITLE_SIZE];

    snprintf(help_key, sizeof help_key, "%s_help", key);
    const StringEntry *help = strings_find(menu->strings, help_key);
    row->help = help ? help->text : NULL;
    return row;
}

Row *menu_text(Menu *menu, const char *key)
{
    return menu_action(menu, key, NULL, 0);
}

Row *menu_link(Menu *menu, const char *key, SceneId opens)
{
    Row *row = menu_text(menu, key);

    row->opens = opens;
    return row;
}

Row *menu_close(Menu *menu, const char *key)
{
    Row *row = menu_text(menu, key);

    row->closes = true;
    return row;
}

Row *menu_flag(Menu *menu, const char *key, bool *flag)
{
    Row *row = menu_text(menu, key);

    row->flag = flag;
    row_set_value(row, tr(menu->strings, *flag ? "menu.on" : "menu.off"));
    return row;
}

Row *menu_choice(Menu *menu, const char *key, int32_t *number, int32_t low, int32_t high,
                 const char *shown)
{
    Row *row = menu_text(menu, key);

    row->number = number;
    row->low = low;
    row->high = high;
    row->step = 1;
    row_set_value(row, shown);
    return row;
}

Row *menu_percent(Menu *menu, const char *key, int32_t *number, int32_t low, int32_t high)
{
    Row *row = menu_choice(menu, key, number, low, high, "");

    row->step = high - low > 80 ? 10 : 5;
    row_set_value(row, TR_WITH(menu->strings, "format.percent", {"number", .number = *number}));
    return row;
}

void row_set_value(Row *row, const char *text)
{
    text_copy(row->value, sizeof row->value, text);
}

void row_set_detail(Row *row, const char *text)
{
    text_copy(row->detail, sizeof row->detail, text);
}

static bool is_active(const Row *row)
{
    return row->choose || row->opens || row->closes || row->flag || row->number;
}

static Box dialog_box(const Menu *menu)
{
    int height = HEAD + int_min(menu->count, VISIBLE_ROWS) * ROW_HEIGHT + FOOT;

    return (Box){(PICTURE_WIDTH - menu->width) / 2, (PICTURE_HEIGHT - height) / 2 - 10, menu->width,
                 height};
}

/* The box of the row that is `place` rows from the top of those on show. */
static Box row_box(const Menu *menu, int place)
{
    Box dialog = dialog_box(menu);

    if (menu->width == 0) {
        return (Box){(PICTURE_WIDTH - BARE_WIDTH) / 2, BARE_TOP + place * ROW_HEIGHT, BARE_WIDTH,
                     ROW_HEIGHT};
    }
    return (Box){dialog.x + INSET, dialog.y + HEAD + place * ROW_HEIGHT, dialog.width - 2 * INSET,
                 ROW_HEIGHT};
}

static void step_cursor(const Menu *menu, Cursor *cursor, int direction)
{
    for (int tried = 0; tried < menu->count; tried++) {
        cursor->row = (cursor->row + direction + menu->count) % menu->count;
        if (is_active(&menu->rows[cursor->row])) {
            return;
        }
    }
}

void menu_settle(const Menu *menu, Cursor *cursor)
{
    cursor->row = int_clamp(cursor->row, 0, menu->count - 1);
    if (!is_active(&menu->rows[cursor->row])) {
        step_cursor(menu, cursor, 1);
    }
    cursor->scroll = int_clamp(cursor->scroll, cursor->row - VISIBLE_ROWS + 1, cursor->row);
    cursor->scroll = int_clamp(cursor->scroll, 0, int_max(menu->count - VISIBLE_ROWS, 0));
}

Intent menu_point(const Menu *menu, Cursor *cursor, Vec pointer)
{
    for (int place = 0; place < int_min(menu->count, VISIBLE_ROWS); place++) {
        const Row *row = &menu->rows[cursor->scroll + place];
        Box box = row_box(menu, place);
        if (box_holds(box, pointer) && is_active(row)) {
            Box lower = {box.x + box.width - VALUE_WIDTH - 20, box.y, VALUE_WIDTH / 2 + 20,
                         box.height};
            cursor->row = cursor->scroll + place;
            return row->number && box_holds(lower, pointer) ? INTENT_LEFT : INTENT_CONFIRM;
        }
    }
    return INTENT_NONE;
}

MenuOutcome menu_act(const Menu *menu, Cursor *cursor, Intent intent)
{
    const Row *row = &menu->rows[cursor->row];

    if (intent == INTENT_UP || intent == INTENT_DOWN) {
        step_cursor(menu, cursor, intent == INTENT_UP ? -1 : 1);
        return MENU_MOVED;
    }
    if (intent == INTENT_NONE || intent == INTENT_BACK) {
        return MENU_IDLE;
    }
    if (row->flag) {
        *row->flag = !*row->flag;
        return MENU_CHANGED;
    }
    if (row->number) {
        int32_t next = *row->number + (intent == INTENT_LEFT ? -row->step : row->step);
        int32_t span = row->high - row->low + 1;
        *row->number = row->step == 1 ? row->low + (next - row->low + span) % span
                                      : int_clamp(next, row->low, row->high);
        return MENU_CHANGED;
    }
    return is_active(row) && intent == INTENT_CONFIRM ? MENU_CHOSEN : MENU_IDLE;
}

static void draw_adjuster(const Row *row, Box box, Colour colour, const ThemeDef *theme,
                          DrawList *list)
{
    int left = box.x + box.width - VALUE_WIDTH;
    int y = box.y + ROW_HEIGHT / 2;

    draw_text(list, vec_at(left, y), (TextStyle){20, theme->dim}, "<");
    draw_text(list, vec_at(left + VALUE_WIDTH - 12, y), (TextStyle){20, theme->dim, ALIGN_RIGHT},
              ">");
    if (row->step == 1) {
        draw_text(list, vec_at(left + VALUE_WIDTH / 2 - 6, y),
                  (TextStyle){20, colour, ALIGN_CENTRE, VALUE_WIDTH - 50}, "%s", row->value);
        return;
    }
    Box bar = {left + 24, y - 4, 124, 8};
    draw_box(list, bar, 0, colour_fade(colour, FIXED_ONE / 5));
    bar.width = bar.width * (*row->number - row->low) / (row->high - row->low);
    draw_box(list, bar, 0, colour);
    draw_text(list, vec_at(left + VALUE_WIDTH - 32, y), (TextStyle){20, colour, ALIGN_RIGHT}, "%s",
              row->value);
}

static void draw_row(const Row *row, Box box, bool chosen, const ThemeDef *theme, DrawList *list)
{
    int y = box.y + ROW_HEIGHT / 2;
    Colour label = chosen || is_active(row) ? theme->text : theme->dim;
    Colour value = row->alarm ? theme->danger : theme->accent;
    int half = box.width / 2 - 20;

    if (chosen) {
        draw_box(list, (Box){box.x - CAP, box.y, box.width + CAP, box.height}, theme->highlight,
                 COLOUR_WHITE);
    }
    draw_text(list, vec_at(box.x + 12, y),
              (TextStyle){is_active(row) ? 22 : 19, label, ALIGN_LEFT,
                          row->value[0] ? half - (row->detail[0] ? 80 : 0) : 2 * half},
              "%s", row->label);
    draw_text(list, vec_at(box.x + half - 40, y),
              (TextStyle){16, theme->dim, ALIGN_LEFT, half * 4 / 5}, "%s", row->detail);
    if (row->number) {
        draw_adjuster(row, box, value, theme, list);
    } else {
        draw_text(list, vec_at(box.x + box.width - 12, y),
                  (TextStyle){20, value, ALIGN_RIGHT, row->detail[0] ? half * 2 / 5 : half}, "%s",
                  row->value);
    }
}

static void draw_dialog(const Menu *menu, Cursor cursor, const ThemeDef *theme, DrawList *list)
{
    Box box = dialog_box(menu);
    const char *help = menu->rows[cursor.row].help;
    int room = box.width - 2 * INSET;

    draw_box(list, box, theme->dialog, COLOUR_WHITE);
    draw_text(list, vec_at(PICTURE_WIDTH / 2, box.y + 50),
              (TextStyle){34, theme->accent, ALIGN_CENTRE, room}, "%s", menu->title);
    draw_text(list, vec_at(PICTURE_WIDTH / 2, box.y + box.height - 38),
              (TextStyle){16, theme->dim, ALIGN_CENTRE, room}, "%s", help ? help : "");
    if (menu->count > VISIBLE_ROWS) {
        Box track = {box.x + box.width - INSET + 6, box.y + HEAD, 4, VISIBLE_ROWS * ROW_HEIGHT};
        draw_box(list, track, 0, colour_fade(theme->accent, FIXED_ONE / 5));
        track.y += track.height * cursor.scroll / menu->count;
        track.height = track.height * VISIBLE_ROWS / menu->count;
        draw_box(list, track, 0, theme->accent);
    }
}

void menu_draw(const Menu *menu, Cursor cursor, const ThemeDef *theme, DrawList *list)
{
    if (menu->width > 0) {
        draw_dialog(menu, cursor, theme, list);
    }
    for (int place = 0; place < int_min(menu->count, VISIBLE_ROWS); place++) {
        int index = cursor.scroll + place;
        draw_row(&menu->rows[index], row_box(menu, place), index == cursor.row, theme, list);
    }
}
