#include "ui/scenes/mods.h"

#include "content/mods.h"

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

static void toggle_listed(void *self, int index)
{
    ModsScene *scene = self;

    if (mods_toggle(scene->ui, scene->profile, scene->mods.items[index])) {
        live_content_load(scene->content);
    }
}

/* Mods that are on but not installed, such as dropped folders, are listed too. */
static void list_mods_in_use(ModsScene *scene)
{
    const ModList *on = &scene->profile->settings.mods;

    for (int i = 0; i < on->count; i++) {
        if (!names_hold(scene->mods, on->items[i])) {
            names_add(&scene->arena, &scene->mods, arena_format(&scene->arena, "%s", on->items[i]));
        }
    }
}

static void mods_build(void *self, Menu *menu)
{
    ModsScene *scene = self;
    const Strings *strings = menu->strings;
    const ContentSource *base = scene->content->base;

    list_mods_in_use(scene);
    menu_begin(menu, MENU_WIDEST, "mods.title");
    for (int i = 0; i < scene->mods.count; i++) {
        int place = mod_list_find(&scene->profile->settings.mods, scene->mods.items[i]);
        Row *row = menu_item(menu, scene->mods.items[i], toggle_listed, i);
        row_set_value(row, TR_WITH(strings, place >= 0 ? "mods.on" : "menu.off",
                                   {"place", .number = place + 1}));
        row->help = tr(strings, "mods.about");
    }
    for (int i = 0; i < base->mods.count; i++) {
        row_set_value(menu_item(menu, base->mods.items[i], NULL, 0), tr(strings, "mods.by_flag"));
    }
    menu_text(menu, "mods.add");
    menu_item(menu, base->user ? base->user : tr(strings, "mods.user_folder"), NULL, 0);
    menu_close(menu, "menu.back");
}

static void mods_open(void *self)
{
    ModsScene *scene = self;

    scene->mods = mods_installed(&scene->arena, scene->content->base);
}

static void mods_close(void *self)
{
    ModsScene *scene = self;

    arena_free(&scene->arena);
}

const SceneClass MODS_SCENE = {mods_build, .open = mods_open, .close = mods_close};
