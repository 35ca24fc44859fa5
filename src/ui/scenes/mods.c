#include "ui/scenes/mods.h"

#include <string.h>

#include "content/mod_changes.h"
#include "content/mods.h"
#include "io/text.h"
#include "ui/page.h"

enum { MOST_ROWS = 256, ROW_GAP = 6 };

bool mods_toggle(Ui *ui, Profile *profile, const char *mod)
{
    if (!mod_list_toggle(&profile->settings.mods, mod)) {
        ui_notice(ui, TR_WITH(ui_strings(ui), "notice.too_many_mods", {"mods", .number = MOD_LIMIT},
                              {"bytes", .number = MOD_PATH_SIZE - 1}));
        return false;
    }
    profile_save_settings(profile, &ui->problems);
    return true;
}

/* Its place among the mods that are on, from 0; or -1. */
static int place_of(const ModsScene *scene, int index)
{
    const ShelvedMod *mod = &scene->shelf.mods[index];

    return index >= scene->shelf.count || mod->by_flag
               ? -1
               : mod_list_find(&scene->profile->settings.mods, mod->name);
}

/* The page shows each mod's warnings itself. */
static void load(ModsScene *scene)
{
    live_content_load(scene->content);
    problems_clear(&scene->content->warnings);
}

static void toggle_listed(void *self, int index)
{
    ModsScene *scene = self;
    const ShelvedMod *mod = &scene->shelf.mods[index];

    if (!mod->by_flag && mods_toggle(scene->ui, scene->profile, mod->name)) {
        load(scene);
    }
}

static bool can_move(const ModsScene *scene, int direction)
{
    int place = scene->shelf.count > 0 ? place_of(scene, scene->selected) : -1;

    return place >= 0 && place + direction >= 0 &&
           place + direction < scene->profile->settings.mods.count;
}

static void move_selected(void *self, int direction)
{
    ModsScene *scene = self;
    ModList *on = &scene->profile->settings.mods;
    char moved[MOD_PATH_SIZE];

    if (can_move(scene, direction)) {
        int place = place_of(scene, scene->selected);

        memcpy(moved, on->items[place], sizeof moved);
        memcpy(on->items[place], on->items[place + direction], sizeof moved);
        memcpy(on->items[place + direction], moved, sizeof moved);
        profile_save_settings(scene->profile, &scene->ui->problems);
        load(scene);
    }
}

static void find_conflicts(ModsScene *scene, int root)
{
    const Content *content = scene->content->content;
    Arena scratch = {0};

    scene->conflict_count = 0;
    for (int other = content->assets.roots.count - 1;
         root > 0 && other > 0 && scene->conflict_count < CONFLICT_LINES; other--) {
        Conflicts conflicts =
            other == root ? (Conflicts){0} : mod_conflicts(&scratch, content, root, other);
        const char *title = content->mods[other].title;

        if (conflicts.count > 0) {
            ModClash *clash = &scene->conflicts[scene->conflict_count++];

            *clash = (ModClash){.count = conflicts.count, .wins = root > other};
            text_copy(clash->mod.text, TEXT_SIZE,
                      *title ? title : mod_name(&scratch, content->assets.roots.items[other]));
            text_copy(clash->first.text, TEXT_SIZE, conflicts.first);
        }
    }
    arena_free(&scratch);
}

/* Works out what the details show, once for each mod that is selected and each load. */
static void describe_selected(ModsScene *scene)
{
    ShelvedMod *mod = &scene->shelf.mods[scene->selected];

    if (scene->described == scene->selected && scene->described_load == scene->content->loads) {
        return;
    }
    mod->examined = mod->examined && scene->described_load == scene->content->loads;
    mod_shelf_examine(&scene->shelf, mod);
    find_conflicts(scene, mod_shelf_root(&scene->shelf, mod));
    live_content_show_preview(scene->content,
                              mod->preview_size.width > 0 ? mod->info.preview_path : NULL);
    scene->described = scene->selected;
    scene->described_load = scene->content->loads;
}

/* Follows the cursor, and moves the rows and the view along the list to keep it within both. */
static void follow_cursor(ModsScene *scene, int row)
{
    int count = scene->shelf.count;
    int in_view = mods_boxes(scene->ui->picture).in_view;
    bool on_a_mod = row < scene->row_count;

    scene->selected = on_a_mod ? scene->first_row + row : scene->selected;
    scene->row_count = int_min(count, MOST_ROWS);
    scene->first_row = int_clamp(scene->selected - MOST_ROWS / 2, 0, count - scene->row_count);
    scene->first_in_view =
        int_clamp(scene->first_in_view, scene->selected - in_view + 1, scene->selected);
    scene->first_in_view = int_min(scene->first_in_view, int_max(count - in_view, 0));
    if (on_a_mod) {
        ui_put_cursor(scene->ui, scene->selected - scene->first_row);
    }
}

static void add_mod_row(ModsScene *scene, Menu *menu, int index)
{
    const ShelvedMod *mod = &scene->shelf.mods[index];
    ModsBoxes boxes = mods_boxes(menu->picture);
    int shown = index - scene->first_in_view;
    int place = place_of(scene, index);
    Row *row = menu_item(menu, tr_data(menu->strings, mod->title), toggle_listed, index);
    const char *off = mod_shelf_root(&scene->shelf, mod) > 0 ? "mods.needed" : "menu.off";

    row_set_value(row, TR_WITH(menu->strings,
                               mod->by_flag ? "mods.by_flag"
                               : place >= 0 ? "mods.on"
                                            : off,
                               {"place", .number = place + 1}));
    row->help = tr(menu->strings, place >= 0 ? "mods.order" : "mods.about");
    page_place(row, ROW_BARE,
               shown >= 0 && shown < boxes.in_view
                   ? box_row(boxes.list, shown, boxes.in_view, ROW_GAP)
                   : (Box){0});
}

static void add_move_button(Menu *menu, const char *key, int direction)
{
    Box box = box_column(mods_boxes(menu->picture).buttons, direction > 0, 2, PAGE_GAP);

    page_place(menu_action(menu, key, move_selected, direction), ROW_BUTTON, box)->mouse_only =
        true;
}

static void mods_build(void *self, Menu *menu)
{
    ModsScene *scene = self;

    mod_shelf_add_those_in_use(&scene->shelf);
    follow_cursor(scene, menu->chosen);
    if (scene->shelf.count > 0) {
        describe_selected(scene);
    }
    page_begin(menu, "mods.title");
    menu->confirm = "mods.toggle";
    for (int i = 0; i < scene->row_count; i++) {
        add_mod_row(scene, menu, scene->first_row + i);
    }
    if (can_move(scene, -1) || can_move(scene, 1)) {
        add_move_button(menu, "mods.earlier", -1);
        add_move_button(menu, "mods.later", 1);
    }
    page_back(menu);
}

static bool mods_event(void *self, Event event, bool press)
{
    ModsScene *scene = self;
    Intent intent = press && event.type != EVENT_MOUSE_BUTTON
                        ? controls_intent(&scene->ui->controls, event)
                        : INTENT_NONE;

    if (intent != INTENT_LEFT && intent != INTENT_RIGHT) {
        return false;
    }
    ui_build_menu(scene->ui); /* The cursor may have moved since it was last built. */
    cues_add(&scene->ui->cues, ui_theme(scene->ui)->menu_move, 0);
    move_selected(scene, intent == INTENT_LEFT ? -1 : 1);
    return true;
}

/* Examines one of the mods in view, so that their marks appear without holding up a frame long. */
static void mods_tick(void *self)
{
    ModsScene *scene = self;
    int end =
        int_min(scene->first_in_view + mods_boxes(scene->ui->picture).in_view, scene->shelf.count);

    for (int i = scene->first_in_view; i < end; i++) {
        if (!scene->shelf.mods[i].examined) {
            mod_shelf_examine(&scene->shelf, &scene->shelf.mods[i]);
            return;
        }
    }
}

static void mods_open(void *self)
{
    ModsScene *scene = self;

    *scene =
        (ModsScene){scene->ui, scene->profile, scene->content, {scene->content}, .described = -1};
    mod_shelf_fill(&scene->shelf);
}

static void mods_close(void *self)
{
    ModsScene *scene = self;

    live_content_show_preview(scene->content, NULL);
    mod_shelf_empty(&scene->shelf);
}

const SceneClass MODS_SCENE = {mods_build,          mods_event,        .open = mods_open,
                               .close = mods_close, .tick = mods_tick, .draw = mods_draw};
