#include "ui/menu_input.h"

#include "ui/dialog.h"
#include "ui/page.h"

static void step_cursor(const Menu *menu, Cursor *cursor, int direction)
{
    for (int tried = 0; tried < menu->count; tried++) {
        cursor->row = (cursor->row + direction + menu->count) % menu->count;
        if (row_is_active(&menu->rows[cursor->row]) && !menu->rows[cursor->row].mouse_only) {
            return;
        }
    }
}

/* Up or down a column of a grid, and round from its end. */
static void step_in_grid(const Menu *menu, Cursor *cursor, int direction)
{
    int places = (menu->cells + menu->columns - 1) / menu->columns * menu->columns;

    do {
        cursor->row = (cursor->row + direction * menu->columns + places) % places;
    } while (cursor->row >= menu->cells);
}

/* To the next column of a bare list. */
static void step_across_list(const Menu *menu, Cursor *cursor, int direction)
{
    int length = dialog_column_length(menu);
    int column = (cursor->row / length + direction + menu->columns) % menu->columns;

    cursor->row = int_min(column * length + cursor->row % length, menu->count - 1);
}

void menu_settle(const Menu *menu, Cursor *cursor)
{
    int visible = dialog_visible_rows(menu);

    cursor->row = int_clamp(cursor->row, 0, menu->count - 1);
    if (!row_is_active(&menu->rows[cursor->row])) {
        step_cursor(menu, cursor, 1);
    }
    cursor->scroll = int_clamp(cursor->scroll, cursor->row - visible + 1, cursor->row);
    cursor->scroll = int_clamp(cursor->scroll, 0, int_max(menu->count - visible, 0));
}

static MenuOutcome adjust(const Row *row, int steps)
{
    int32_t next = *row->number + steps * row->step;
    int32_t span = row->high - row->low + 1;

    *row->number = row->step == 1 ? row->low + (next - row->low + span) % span
                                  : int_clamp(next, row->low, row->high);
    return MENU_CHANGED;
}

MenuOutcome menu_act(const Menu *menu, Cursor *cursor, Intent intent)
{
    const Row *row = &menu->rows[cursor->row];
    bool down_the_rows = intent == INTENT_UP || intent == INTENT_DOWN;
    int direction = intent == INTENT_UP || intent == INTENT_LEFT ? -1 : 1;

    if (intent == INTENT_NONE || intent == INTENT_BACK) {
        return MENU_IDLE;
    }
    if (intent == INTENT_CONFIRM && (row->choose || row->opens || row->closes)) {
        return MENU_CHOSEN;
    }
    if (!down_the_rows && row->flag) {
        *row->flag = !*row->flag;
        return MENU_CHANGED;
    }
    if (!down_the_rows && row->number) {
        return adjust(row, direction);
    }
    if (down_the_rows && cursor->row < menu->cells) {
        step_in_grid(menu, cursor, direction);
    } else if (down_the_rows || (menu->width == MENU_PAGE && intent != INTENT_CONFIRM)) {
        step_cursor(menu, cursor, direction);
    } else if (menu->columns > 1 && intent != INTENT_CONFIRM) {
        step_across_list(menu, cursor, direction);
    } else {
        return MENU_IDLE;
    }
    return MENU_MOVED;
}

/* Where a row is. It is empty if the row is scrolled out of sight. */
static Box menu_row_box(const Menu *menu, Cursor cursor, int index)
{
    return menu->width == MENU_PAGE ? menu->rows[index].box : dialog_row_box(menu, cursor, index);
}

bool menu_point(const Menu *menu, Cursor *cursor, Vec pointer)
{
    for (int i = 0; i < menu->count; i++) {
        const Row *row = &menu->rows[i];
        Box box = menu_row_box(menu, *cursor, i);

        box = row->tab_count > 0 ? box_inset(box, -page_arrow_box(row, 1).width, 0) : box;
        if (box_holds(box, pointer) && row_is_active(row)) {
            cursor->row = i;
            return true;
        }
    }
    return false;
}

static MenuOutcome click_tabs(const Row *row, Vec pointer)
{
    for (int place = 0; place < row->tab_count; place++) {
        if (box_holds(page_tab_box(row, place), pointer)) {
            *row->number = row->first_tab + place;
            return MENU_CHANGED;
        }
    }
    if (box_holds(page_arrow_box(row, -1), pointer)) {
        return adjust(row, row->first_tab - 1 - *row->number);
    }
    return box_holds(page_arrow_box(row, 1), pointer)
               ? adjust(row, row->first_tab + row->tab_count - *row->number)
               : MENU_IDLE;
}

MenuOutcome menu_click(const Menu *menu, Cursor *cursor, Vec pointer)
{
    if (!menu_point(menu, cursor, pointer)) {
        return MENU_IDLE;
    }
    const Row *row = &menu->rows[cursor->row];
    Box box = menu_row_box(menu, *cursor, cursor->row);
    Box value = menu->width == MENU_PAGE ? box_column(box, 1, 2, 0) : dialog_value_box(menu, box);

    if (row->tab_count > 0) {
        return click_tabs(row, pointer);
    }
    return row->number ? adjust(row, box_holds(box_column(value, 0, 2, 0), pointer) ? -1 : 1)
                       : menu_act(menu, cursor, INTENT_CONFIRM);
}
