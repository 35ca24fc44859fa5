/* Turning mods on and off. The list is a setting, and later mods win. */
#include <string.h>

#include "content/mods.h"
#include "io/text.h"
#include "ui/notices.h"
#include "ui/scenes.h"

static int place_of(const ModList *mods, const char *mod)
{
    for (int i = 0; i < mods->count; i++) {
        if (strcmp(mods->items[i], mod) == 0) {
            return i;
        }
    }
    return -1;
}

bool mods_is_on(const App *app, const char *mod)
{
    return place_of(&app->settings.mods, mod) >= 0;
}

void mods_toggle(App *app, const char *mod)
{
    ModList *mods = &app->settings.mods;
    int place = place_of(mods, mod);

    if (place >= 0) {
        mods->count--;
        memmove(mods->items + place, mods->items + place + 1,
                (size_t)(mods->count - place) * sizeof mods->items[0]);
    } else if (mods->count < MOD_LIMIT && strlen(mod) < MOD_PATH_SIZE) {
        text_copy(mods->items[mods->count++], MOD_PATH_SIZE, mod);
    } else {
        notice_post(app, "It cannot be turned on: the limits are %d mods, and %d bytes of path.",
                    MOD_LIMIT, MOD_PATH_SIZE - 1);
    }
    app_mods_changed(app);
}

static void toggle_listed(App *app, int index)
{
    mods_toggle(app, app->choices.listing.items[index]);
}

/* Mods that are on but not installed, such as dropped folders, are listed too. */
static void list_mods_in_use(App *app)
{
    Choices *choices = &app->choices;

    for (int i = 0; i < app->settings.mods.count; i++) {
        const char *mod = app->settings.mods.items[i];
        int known = 0;
        while (known < choices->listing.count && strcmp(choices->listing.items[known], mod) != 0) {
            known++;
        }
        if (known == choices->listing.count) {
            names_add(&choices->arena, &choices->listing, arena_format(&choices->arena, "%s", mod));
        }
    }
}

static void mods_build(App *app, Menu *menu)
{
    const Names *listing = &app->choices.listing;

    list_mods_in_use(app);
    menu_begin(menu, MENU_WIDEST, "MODS");
    for (int i = 0; i < listing->count; i++) {
        int place = place_of(&app->settings.mods, listing->items[i]);
        Row *row = menu_action(menu, listing->items[i], toggle_listed, i);
        row_set_value(row, place >= 0 ? "On (%d)" : "Off", place + 1);
        row->help = "Mods stack: where two change the same thing, the higher number wins.";
    }
    for (int i = 0; i < app->launch.recipe.mods.count; i++) {
        row_set_value(menu_text(menu, app->launch.recipe.mods.items[i]), "On, by --mod");
    }
    menu_text(menu, "To add a mod, drop its folder on this window, or put it in mods/ under");
    menu_text(menu, app->launch.recipe.user ? app->launch.recipe.user : "the user's folder");
    menu_back(menu);
}

void mods_open(App *app, int unused)
{
    static const Scene MODS_SCENE = {mods_build};

    (void)unused;
    arena_free(&app->choices.arena);
    app->choices.listing = mods_installed(&app->choices.arena, &app->launch.recipe);
    app_push(app, &MODS_SCENE);
}
