#include "ui/scenes/credits.h"

const Credit CREDITS[CREDIT_COUNT] = {
    {"credits.game", "credits.game_by"},         {"credits.licence", "credits.licence_name"},
    {"credits.engine", "credits.engine_by"},     {"credits.magazine", "credits.magazine_by"},
    {"credits.typeface", "credits.typeface_by"}, {"credits.fallback", "credits.fallback_by"},
    {"credits.freetype", "credits.freetype_by"}, {"credits.sdl", "credits.sdl_by"},
    {"credits.yaml", "credits.yaml_by"},         {"credits.expat", "credits.expat_by"},
    {"credits.zip", "credits.zip_by"},           {"credits.zlib", "credits.zlib_by"},
    {"credits.tracker", "credits.tracker_by"},
};

static void credits_build(void *self, Menu *menu)
{
    (void)self;
    menu_begin(menu, MENU_WIDEST, "credits.title");
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        row_set_value(menu_text(menu, CREDITS[i].what), tr(menu->strings, CREDITS[i].who));
    }
    menu_close(menu, "menu.back");
}

const SceneClass CREDITS_SCENE = {credits_build};
