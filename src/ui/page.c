#include "ui/page.h"

#include "game/draw/colour.h"

enum { TAB_GAP = 6, NARROW_TAB = 110, LABEL_SHARE = 4, KEYS_WIDTH = 340, BACK_WIDTH = 110 };

/* A tall page's footer has the help over the keys, and a wide one's has them side by side. */
PageBoxes page_boxes(Box picture)
{
    bool tall = box_is_tall(picture);
    PageBoxes boxes = {.body = box_inset(picture, tall ? PAGE_ARROW : 48, 8), .tall = tall};

    boxes.header = cut_top(&boxes.body, tall ? 56 : 68, 8);
    boxes.footer = cut_bottom(&boxes.body, tall ? 64 : 40, PAGE_GAP - 4);
    return boxes;
}

Box page_side_box(Box picture)
{
    Box header = page_boxes(picture).header;
    Box side = box_centred(header, header.width, 40);

    cut_right(&side, BACK_WIDTH, PAGE_GAP);
    return box_column(side, 1, 2, 0);
}

void page_begin(Menu *menu, const char *key)
{
    Box side = page_side_box(menu->picture);

    menu_begin(menu, MENU_PAGE, key);
    menu->title_end = side.x + side.width;
}

Row *page_place(Row *row, RowStyle style, Box box)
{
    row->style = style;
    row->box = box;
    return row;
}

Row *page_tabs(Row *row, RowStyle style, int most, Box box)
{
    row->tab_places = int_min(int_min(most, TAB_LIMIT), row->high - row->low + 1);
    row->first_tab = *row->number - (*row->number - row->low) % row->tab_places;
    row->tab_count = int_min(row->tab_places, row->high + 1 - row->first_tab);
    return page_place(row, style, box);
}

void page_confirm(Menu *menu, const char *key, RowAction *choose)
{
    for (int i = 0; i < menu->count; i++) {
        menu->rows[i].choose = choose;
    }
    menu->confirm = menu->chosen < menu->count ? key : menu->confirm;
}

void page_back(Menu *menu)
{
    Box header = page_boxes(menu->picture).header;
    Box box = box_centred(cut_right(&header, BACK_WIDTH, 0), BACK_WIDTH, 34);

    page_place(menu_close(menu, "menu.back"), ROW_BUTTON, box)->mouse_only = true;
}

Box page_tab_box(const Row *row, int place)
{
    Box box = row->box;

    if (row->style == ROW_LINE) {
        cut_left(&box, box.width / LABEL_SHARE, 0);
        box = box_inset(box, TAB_GAP, TAB_GAP);
    }
    return box_column(box, place, row->tab_places, row->style == ROW_BARE ? PAGE_GAP : TAB_GAP);
}

Box page_arrow_box(const Row *row, int side)
{
    bool more = row->tab_places <= row->high - row->low;

    return (Box){side < 0 ? row->box.x - PAGE_ARROW : row->box.x + row->box.width, row->box.y,
                 more ? PAGE_ARROW : 0, row->box.height};
}

static void draw_tabs(const Row *row, bool chosen, const ThemeDef *theme, DrawList *list)
{
    for (int i = 0; row->style != ROW_BARE && i < row->tab_count; i++) {
        Box box = page_tab_box(row, i);
        bool on = row->first_tab + i == *row->number;
        bool filled = on && chosen;
        int size = row->style == ROW_TABS ? 21 : 19;
        Colour colour = on ? theme->text : theme->dim;

        if (row->style == ROW_TABS) {
            draw_panel(list, theme, box, filled);
        }
        if (on) {
            draw_box(list, box, 0, colour_fade(theme->accent, chosen ? FIXED_ONE : FIXED_ONE / 5));
            draw_box(list, (Box){box.x, box.y + box.height - 2, box.width, 2}, 0, theme->accent);
        }
        draw_caption(list, box_inset(box, 5, 0),
                     (TextStyle){box.width < NARROW_TAB ? 17 : size, filled ? theme->shade : colour,
                                 ALIGN_CENTRE},
                     row->tabs[i] ? row->tabs[i] : "");
    }
    for (int side = -1; side <= 1 && page_arrow_box(row, side).width > 0; side += 2) {
        draw_chevron(list, box_middle(page_arrow_box(row, side)), side,
                     chosen ? theme->accent : theme->dim);
    }
}

/* A label, and then tabs, or a value between two arrows. */
static void draw_line_row(const Row *row, bool chosen, const ThemeDef *theme, DrawList *list)
{
    Box rest = box_inset(row->box, 14, 0);
    bool tabs = row->tab_count > 0;
    int label_width = tabs ? row->box.width / LABEL_SHARE - 14 : rest.width / 2;
    Colour arrow = chosen ? theme->text : theme->dim;

    draw_panel(list, theme, row->box, chosen);
    draw_caption(list, cut_left(&rest, label_width, 0), (TextStyle){19, arrow}, row->label);
    if (row->number && !tabs) {
        draw_chevron(list, box_middle(cut_left(&rest, PAGE_ARROW, 0)), -1, arrow);
        draw_chevron(list, box_middle(cut_right(&rest, PAGE_ARROW, 0)), 1, arrow);
    }
    if (!tabs) {
        draw_caption(list, rest, (TextStyle){19, theme->accent, ALIGN_CENTRE}, row->value);
    }
}

static void draw_button(const Row *row, bool chosen, const ThemeDef *theme, DrawList *list)
{
    Box inside = box_inset(row->box, 8, 4);
    Colour fill = row->alarm ? theme->enemy : theme->accent;
    bool filled = chosen || row->main;

    draw_panel(list, theme, row->box, chosen);
    if (filled) {
        Box gloss = chosen ? box_inset(row->box, 2, 2) : row->box;

        draw_box(list, gloss, 0,
                 colour_mix(theme->shade, fill, chosen ? FIXED_ONE : FIXED_ONE * 3 / 4));
        draw_box(list, cut_top(&gloss, gloss.height / 2, 0), 0,
                 colour_fade(theme->text, FIXED_ONE / 5));
    } else if (row->alarm) {
        draw_outline(list, row->box, 2, fill);
    }
    if (row->value[0]) {
        draw_label(list, cut_bottom(&inside, inside.height * 2 / 5, 0),
                   (TextStyle){15, filled ? theme->shade : theme->dim, ALIGN_CENTRE}, row->value);
    }
    draw_caption(list, inside,
                 (TextStyle){int_clamp(inside.height * 3 / 5, 17, row->main ? 34 : 22),
                             filled       ? theme->shade
                             : row->alarm ? fill
                                          : theme->text,
                             ALIGN_CENTRE},
                 row->label);
}

void page_draw(const Menu *menu, const char *keys, const ThemeDef *theme, DrawList *list)
{
    PageBoxes boxes = page_boxes(menu->picture);
    Box title = boxes.header;
    const char *help = menu->rows[menu->chosen].help;

    draw_box(list, box_centred(cut_left(&title, 6, 14), 6, 30), 0, theme->accent);
    title.width = menu->title_end - title.x;
    draw_label(list, title, (TextStyle){boxes.tall ? 30 : 36, theme->text}, menu->title);
    draw_label(list,
               boxes.tall ? cut_bottom(&boxes.footer, 22, 0)
                          : cut_right(&boxes.footer, KEYS_WIDTH, PAGE_GAP),
               (TextStyle){16, theme->dim, boxes.tall ? ALIGN_CENTRE : ALIGN_RIGHT}, keys);
    draw_sentences(list, boxes.footer,
                   (TextStyle){16, theme->text, boxes.tall ? ALIGN_CENTRE : ALIGN_LEFT},
                   help ? help : "");
    for (int i = 0; i < menu->count; i++) {
        const Row *row = &menu->rows[i];
        if (row->style == ROW_BUTTON) {
            draw_button(row, i == menu->chosen, theme, list);
        } else if (row->style == ROW_LINE) {
            draw_line_row(row, i == menu->chosen, theme, list);
        }
        if (row->tab_count > 0) {
            draw_tabs(row, i == menu->chosen, theme, list);
        }
    }
}
