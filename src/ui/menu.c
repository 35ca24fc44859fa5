#include "ui/menu.h"

#include <stdio.h>

#include "io/text.h"

void menu_begin(Menu *menu, int width, const char *key)
{
    text_copy(menu->title, sizeof menu->title, tr(menu->strings, key));
    menu->width = width;
    menu->count = menu->cells = 0;
    menu->columns = 1;
    menu->confirm = "menu.choose";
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
