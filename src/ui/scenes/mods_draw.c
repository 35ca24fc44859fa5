/* The picture of the Mods page: the list, and the details of the selected mod. */
#include "ui/page.h"
#include "ui/scenes/common.h"
#include "ui/scenes/mods.h"

enum { LIST_WIDTH = 430, ROW_PITCH = 45, BAR_WIDTH = 4, LINE_GAP = 8 };

ModsBoxes mods_boxes(Box picture)
{
    PageBoxes page = page_boxes(picture);
    ModsBoxes boxes = {.details = page.body};

    boxes.list = page.tall ? cut_top(&boxes.details, boxes.details.height * 2 / 7, PAGE_GAP)
                           : cut_left(&boxes.details, LIST_WIDTH, PAGE_GAP + 2 * BAR_WIDTH);
    boxes.hint =
        cut_bottom(page.tall ? &boxes.details : &boxes.list, page.tall ? 76 : 96, PAGE_GAP);
    boxes.in_view = boxes.list.height / ROW_PITCH;

    Box inside = box_inset(boxes.details, PAGE_PADDING, PAGE_GAP);
    Box foot = cut_bottom(&inside, 34, 0);

    boxes.buttons = cut_right(&foot, int_min(foot.width / 2, 288), 0);
    return boxes;
}

static void draw_mark(DrawList *list, const ThemeDef *theme, Box box, const ShelvedMod *mod)
{
    draw_box(list, box, 0, mod->errors > 0 ? theme->danger : theme->enemy);
    draw_label(list, box, (TextStyle){17, theme->shade, ALIGN_CENTRE}, "!");
}

static void draw_row(const ModsScene *scene, DrawList *list, const Row *row)
{
    const ThemeDef *theme = ui_theme(scene->ui);
    const ShelvedMod *mod = &scene->shelf.mods[row->argument];
    bool on = mod->by_flag || mod_list_find(&scene->profile->settings.mods, mod->name) >= 0;
    bool selected = row->argument == scene->selected;
    Box rest = box_inset(row->box, 14, 0);
    Box check = box_centred(cut_left(&rest, 20, 12), 20, 20);

    draw_panel(list, theme, row->box, selected);
    draw_outline(list, check, 2, on ? theme->accent : theme->dim);
    if (on) {
        draw_tick_mark(list, box_inset(check, 2, 2), theme->text);
    }
    draw_label(list, cut_right(&rest, 120, 8),
               (TextStyle){16, on ? theme->accent : theme->dim, ALIGN_RIGHT}, row->value);
    if (mod->problem_count > 0) {
        draw_mark(list, theme, box_centred(cut_right(&rest, 18, 8), 18, 20), mod);
    }
    draw_label(list, rest, (TextStyle){20, on || selected ? theme->text : theme->dim}, row->label);
}

static void draw_preview(const ModsScene *scene, DrawList *list, Box box, ImageSize size)
{
    bool wide = size.width * box.height > size.height * box.width;

    draw_box(list, box, 0, ui_theme(scene->ui)->shade);
    draw_box(list,
             box_centred(box, wide ? box.width : box.height * size.width / size.height,
                         wide ? box.width * size.height / size.width : box.height),
             scene->content->content->preview_image, COLOUR_WHITE);
    draw_outline(list, box, 1, ui_theme(scene->ui)->dim);
}

/* Shows the string with this key, if the mod has a value for it. */
static void draw_fact(const Ui *ui, DrawList *list, Box *rest, const char *key, const char *value)
{
    if (*value) {
        draw_paragraph(list, rest, (TextStyle){17, ui_theme(ui)->dim, .lines = 1}, 2,
                       TR_WITH(ui_strings(ui), key, {"value", value}));
    }
}

/* Returns the height that it has used. */
static int draw_heading(const Ui *ui, DrawList *list, Box rest, const ShelvedMod *mod)
{
    Text needs = {""};
    int top = rest.y;

    for (int i = 0; i < mod->info.needs.count; i++) {
        needs = text_fill(
            i > 0 ? tr(ui_strings(ui), "format.list") : "{item}",
            (const TextArg[]){{"before", needs.text}, {"item", mod->info.needs.items[i]}, {0}});
    }
    draw_paragraph(list, &rest, (TextStyle){30, ui_theme(ui)->text, .lines = 1}, 2,
                   tr_data(ui_strings(ui), mod->title));
    draw_fact(ui, list, &rest, "mods.author", mod->info.author);
    draw_fact(ui, list, &rest, "mods.version", mod->info.version);
    draw_fact(ui, list, &rest, "mods.licence", mod->info.licence);
    draw_fact(ui, list, &rest, "mods.needs", needs.text);
    return rest.y - top;
}

static void draw_section(const Ui *ui, DrawList *list, Box *rest, const char *heading)
{
    draw_box(list, cut_top(rest, 1, LINE_GAP), 0, colour_fade(ui_theme(ui)->dim, FIXED_ONE / 3));
    draw_paragraph(list, rest, (TextStyle){15, ui_theme(ui)->dim, .lines = 1}, LINE_GAP, heading);
}

static void draw_problems(const Ui *ui, DrawList *list, Box *rest, const ShelvedMod *mod)
{
    const ThemeDef *theme = ui_theme(ui);
    TextStyle style = {16, mod->errors > 0 ? theme->danger : theme->enemy, .lines = 3};

    draw_section(ui, list, rest,
                 TR_WITH(ui_strings(ui),
                         mod->problem_count > 0 ? "mods.problems" : "mods.no_problems",
                         {"number", .number = mod->problem_count}));
    for (int i = 0; i < int_min(mod->problem_count, SHELF_PROBLEMS) &&
                    rest->height >= 2 * draw_text_pitch(style);
         i++) {
        draw_paragraph(list, rest, style, LINE_GAP, mod->problems[i]);
    }
}

static Text clash_text(const Strings *strings, const ModClash *clash)
{
    static const char *const KEYS[2][2] = {{"mods.loses", "mods.loses_more"},
                                           {"mods.wins", "mods.wins_more"}};

    return text_fill(tr_count(strings, KEYS[clash->wins][clash->count > 1], clash->count - 1),
                     (const TextArg[]){{"mod", tr_data(strings, clash->mod.text)},
                                       {"what", clash->first.text},
                                       {"more", .number = clash->count - 1},
                                       {0}});
}

static void draw_details(const ModsScene *scene, DrawList *list, ModsBoxes boxes)
{
    const Ui *ui = scene->ui;
    const ThemeDef *theme = ui_theme(ui);
    const ShelvedMod *mod = &scene->shelf.mods[scene->selected];
    Box rest = box_inset(boxes.details, PAGE_PADDING, PAGE_GAP);
    Box foot = cut_bottom(&rest, boxes.buttons.height, LINE_GAP);
    Box head = rest;
    Box preview = {0};

    if (mod->preview_size.width > 0) {
        preview = cut_right(&head, head.width * 2 / 5, PAGE_GAP);
        preview.height = preview.width * 9 / 16;
        draw_preview(scene, list, preview, mod->preview_size);
    }
    int height = draw_heading(ui, list, head, mod);

    cut_top(&rest, int_max(preview.height, height), LINE_GAP);
    draw_paragraph(list, &rest, (TextStyle){18, theme->text, .lines = 5}, LINE_GAP,
                   tr_data(ui_strings(ui), mod->info.about));
    if (scene->conflict_count > 0) {
        draw_section(ui, list, &rest, tr(ui_strings(ui), "mods.conflicts"));
    }
    for (int i = 0; i < scene->conflict_count; i++) {
        draw_paragraph(list, &rest, (TextStyle){16, theme->warp, .lines = 2}, LINE_GAP,
                       clash_text(ui_strings(ui), &scene->conflicts[i]).text);
    }
    draw_problems(ui, list, &rest, mod);
    cut_right(&foot, boxes.buttons.width, PAGE_GAP);
    draw_caption(list, foot, (TextStyle){15, theme->dim},
                 TR_WITH(ui_strings(ui), "mods.file",
                         {"value", path_name(mod->path ? mod->path : mod->name)}));
}

static void draw_hint(const ModsScene *scene, DrawList *list, Box box)
{
    const Ui *ui = scene->ui;
    const char *user = scene->content->base->user;
    Box rest = box_inset(box, 14, 7);

    draw_panel(list, ui_theme(ui), box, false);
    draw_label(list, cut_bottom(&rest, 20, 2), (TextStyle){15, ui_theme(ui)->accent},
               user ? user : tr(ui_strings(ui), "mods.user_folder"));
    draw_sentences(list, rest, (TextStyle){16, ui_theme(ui)->dim}, tr(ui_strings(ui), "mods.add"));
}

void mods_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const ModsScene *scene = self;
    ModsBoxes boxes = mods_boxes(menu->picture);

    (void)blend;
    if (!draw_page_sky(scene->ui, list, menu)) { /* A dialog lies over it. */
        return;
    }
    for (int i = 0; i < scene->row_count; i++) {
        if (menu->rows[i].box.width > 0) {
            draw_row(scene, list, &menu->rows[i]);
        }
    }
    draw_scroll_bar(
        list, ui_theme(scene->ui),
        (Box){boxes.list.x + boxes.list.width + 6, boxes.list.y, BAR_WIDTH, boxes.list.height},
        scene->first_in_view, boxes.in_view, scene->shelf.count);
    draw_hint(scene, list, boxes.hint);
    draw_panel(list, ui_theme(scene->ui), boxes.details, false);
    if (scene->shelf.count > 0) {
        draw_details(scene, list, boxes);
    }
}
