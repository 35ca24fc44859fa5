#include "ui/scenes/mod_add.h"

#include "content/mods.h"
#include "io/archive.h"
#include "io/mod_folder.h"
#include "ui/scenes/mods.h"

static void turn_on(ModAddScene *scene, const char *mod, bool is_new)
{
    Ui *ui = scene->ui;
    bool was_on = mod_list_find(&scene->profile->settings.mods, mod) >= 0;

    if (was_on || mods_toggle(ui, scene->profile, mod)) {
        ui_notice(ui, TR_WITH(ui_strings(ui),
                              was_on && !is_new ? "notice.mod_is_on" : "notice.mod_added",
                              {"mod", mod}));
        scene->needs_load = true;
    }
}

static bool install(ModAddScene *scene, const char *zip, bool replace, Problems *problems)
{
    const char *name = mod_install(&scene->arena, scene->ui->content->base, zip, replace, problems);

    if (name) {
        turn_on(scene, name, scene->clash != CLASH_SAME);
    }
    return name != NULL;
}

/* The settings keep a folder by its name if it is installed, or else by its whole path. */
static const char *setting_for(ModAddScene *scene, const char *path)
{
    Arena *arena = &scene->arena;
    const char *name = mod_name(arena, path);
    const char *installed = mods_find(arena, scene->ui->content->base, name);

    return installed && path_is_inside(arena, path, installed) ? name : path_resolve(arena, path);
}

static void forget(void *self)
{
    ModAddScene *scene = self;

    arena_free(&scene->arena);
    scene->zip = scene->name = NULL;
}

bool mod_add(ModAddScene *scene, const char *path, Problems *problems)
{
    Arena *arena = &scene->arena;

    if (ui_top(scene->ui) == SCENE_MOD_ADD) {
        ui_close(scene->ui);
    }
    bool good = mod_folder(arena, path, problems) != NULL;

    if (good && archive_is_zip(path)) {
        scene->clash = mod_install_clash(arena, scene->ui->content->base, path);
        if (scene->clash == CLASH_ZIP || scene->clash == CLASH_FOLDER) {
            scene->zip = arena_format(arena, "%s", path);
            scene->name = mod_name(arena, scene->zip);
            return true;
        }
        good = install(scene, path, false, problems);
    } else if (good) {
        turn_on(scene, setting_for(scene, path), false);
    }
    forget(scene);
    return good;
}

void mod_add_ask(ModAddScene *scene)
{
    if (scene->zip && ui_top_hooks(scene->ui)->flying) {
        ui_open(scene->ui, SCENE_PAUSE);
    }
    if (scene->zip) {
        ui_open(scene->ui, SCENE_MOD_ADD);
    }
}

static void answer(void *self, int replace)
{
    ModAddScene *scene = self;

    install(scene, scene->zip, replace, &scene->ui->problems);
    ui_close(scene->ui);
}

/* The cursor starts on the answer that changes nothing, as keys may be going down in play. */
static void mod_add_build(void *self, Menu *menu)
{
    const ModAddScene *scene = self;

    menu_begin(menu, MENU_WIDE, "mods.add_title");
    menu_item(menu, TR_WITH(menu->strings, "mods.name_taken", {"mod", scene->name}), NULL, 0);
    menu_close(menu, "mods.keep_old");
    menu_action(menu, "mods.keep_both", answer, false);
    if (scene->clash == CLASH_ZIP) {
        menu_action(menu, "mods.replace", answer, true);
    }
}

const SceneClass MOD_ADD_SCENE = {mod_add_build, .close = forget};
