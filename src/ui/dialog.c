#include "ui/dialog.h"

#include "game/draw/picture.h"
#include "ui/menu_parts.h"

enum {
    HEAD = 84, /* A dialog's title, above the rows. */
    KEYS_HEIGHT = 28,
    MARGIN = 6, /* The least that is left round a dialog. */
    CAP = 14,   /* The highlight's lit end, left of the row. */
    PADDING = 12,
    ARROW_WIDTH = 20
};

/* A tall picture's rows are higher, so that what would not fit across can take two lines. */
static int row_height(const Menu *menu)
{
    return box_is_tall(menu->picture) ? 44 : 34;
}

/* For the help, under the rows. */
static int foot_height(const Menu *menu)
{
    return box_is_tall(menu->picture) ? 80 : 70;
}

int dialog_visible_rows(const Menu *menu)
{
    return (menu->picture.height - 2 * MARGIN - HEAD - foot_height(menu) - KEYS_HEIGHT) /
           row_height(menu);
}

typedef struct {
    Box plate, title, rows, help, keys;
} DialogBoxes;

static DialogBoxes dialog_boxes(const Menu *menu)
{
    int height = int_min(menu->count, dialog_visible_rows(menu)) * row_height(menu);
    int width = int_min(menu->width, menu->picture.width - 2 * MARGIN);
    DialogBoxes boxes = {.rows = menu->list};

    if (menu->width == MENU_BARE) {
        boxes.keys = cut_bottom(&boxes.rows, KEYS_HEIGHT, 0);
        return boxes;
    }
    boxes.plate =
        box_centred(menu->picture, width, HEAD + height + foot_height(menu) + KEYS_HEIGHT);
    boxes.keys = cut_bottom(&boxes.plate, KEYS_HEIGHT, 0);
    boxes.rows = box_inset(boxes.plate, width < menu->width ? 30 : 44, 0);
    boxes.title = cut_top(&boxes.rows, HEAD, 0);
    boxes.help = cut_bottom(&boxes.rows, foot_height(menu), 0);
    cut_top(&boxes.title, 14, 0);
    cut_bottom(&boxes.help, 18, 0);
    return boxes;
}

int dialog_column_length(const Menu *menu)
{
    return (menu->count + menu->columns - 1) / menu->columns;
}

Box dialog_row_box(const Menu *menu, Cursor cursor, int index)
{
    int place = index - cursor.scroll;
    int length = dialog_column_length(menu);

    if (place < 0 || place >= dialog_visible_rows(menu)) {
        return (Box){0};
    }
    Box column = box_column(dialog_boxes(menu).rows, place / length, menu->columns, 2 * CAP);

    return (Box){column.x, column.y + place % length * row_height(menu), column.width,
                 row_height(menu)};
}

Box dialog_value_box(const Menu *menu, Box row)
{
    return cut_right(&row, int_min(row.width / 2, box_is_tall(menu->picture) ? 220 : 270), 0);
}

static void draw_adjuster(const Row *row, Box box, Colour colour, const ThemeDef *theme,
                          DrawList *list)
{
    draw_chevron(list, box_middle(cut_left(&box, ARROW_WIDTH, 4)), -1, theme->dim);
    draw_chevron(list, box_middle(cut_right(&box, ARROW_WIDTH + 8, 0)), 1, theme->dim);
    if (row->step == 1) {
        draw_caption(list, box, (TextStyle){20, colour, ALIGN_CENTRE}, row->value);
        return;
    }
    draw_label(list, cut_right(&box, 64, 6), (TextStyle){20, colour, ALIGN_RIGHT}, row->value);
    draw_bar(list, box_centred(box, box.width, 8),
             share_of(*row->number - row->low, row->high - row->low), colour);
}

static void draw_row(const Menu *menu, const Row *row, Box box, bool chosen, const ThemeDef *theme,
                     DrawList *list)
{
    bool tall = box_is_tall(menu->picture);
    Box rest = box_inset(box, PADDING, 0);
    TextStyle label = {row_is_active(row) ? 22 : 19,
                       chosen || row_is_active(row) ? theme->text : theme->dim};
    TextStyle value = {20, row->alarm ? theme->danger : theme->accent, ALIGN_RIGHT};

    if (chosen) {
        draw_box(list, (Box){box.x - CAP, box.y, box.width + CAP, box.height}, theme->highlight,
                 COLOUR_WHITE);
    }
    if (tall && row->value[0] && !row_is_active(row)) { /* A heading over its value. */
        draw_label(list, cut_top(&rest, 20, 0), (TextStyle){14, label.colour}, row->label);
        draw_label(list, cut_top(&rest, 20, 0), (TextStyle){19, value.colour}, row->value);
        return;
    }
    if (tall && row->detail[0]) {
        rest = box_inset(rest, 0, 2);
        draw_label(list, cut_bottom(&rest, 16, 0), (TextStyle){14, theme->dim}, row->detail);
    }
    if (row->number) {
        Box adjuster = dialog_value_box(menu, box);

        draw_adjuster(row, adjuster, value.colour, theme, list);
        rest.width -= adjuster.width - PADDING / 2;
    } else if (row->value[0]) {
        int parts = row->flag ? 5 : row->detail[0] && !tall ? 3 : 2;

        draw_caption(list, cut_right(&rest, rest.width / parts, PADDING), value, row->value);
    }
    if (!tall && row->detail[0]) {
        draw_caption(list, cut_right(&rest, rest.width / 2, PADDING), (TextStyle){16, theme->dim},
                     row->detail);
    }
    draw_caption(list, rest, label, row->label);
}

void dialog_draw(const Menu *menu, Cursor cursor, const char *keys, const ThemeDef *theme,
                 DrawList *list)
{
    DialogBoxes boxes = dialog_boxes(menu);
    const char *help = menu->rows[cursor.row].help;
    int shown = int_min(menu->count, dialog_visible_rows(menu));

    if (menu->width != MENU_BARE) {
        draw_box(list, box_centred(boxes.keys, 360, KEYS_HEIGHT - 4), 0,
                 colour_fade(theme->shade, FIXED_ONE * 4 / 5));
        draw_box(list, boxes.plate, theme->dialog, COLOUR_WHITE);
        draw_label(list, boxes.title, (TextStyle){34, theme->accent, ALIGN_CENTRE}, menu->title);
        draw_sentences(list, boxes.help, (TextStyle){16, theme->dim, ALIGN_CENTRE},
                       help ? help : "");
        draw_scroll_bar(
            list, theme,
            (Box){boxes.rows.x + boxes.rows.width + 6, boxes.rows.y, 4, boxes.rows.height},
            cursor.scroll, shown, menu->count);
    }
    for (int index = cursor.scroll; index < cursor.scroll + shown; index++) {
        draw_row(menu, &menu->rows[index], dialog_row_box(menu, cursor, index), index == cursor.row,
                 theme, list);
    }
    draw_label(list, box_centred(boxes.keys, int_min(boxes.keys.width, 344), KEYS_HEIGHT),
               (TextStyle){16, theme->dim, ALIGN_CENTRE}, keys);
}
