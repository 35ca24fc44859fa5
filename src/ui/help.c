/* The two pages that are only for reading. */
#include "ui/scenes.h"

static void add_control(App *app, Menu *menu, const char *label, Action action)
{
    row_set_value(
        menu_text(menu, label), "%s",
        controls_describe(&app->controls, 0, app->controls.last_device, action, BINDING_LIMIT)
            .text);
}

static void help_build(App *app, Menu *menu)
{
    menu_begin(menu, MENU_WIDEST, "HOW TO PLAY");
    menu_text(menu, "You have four pairs of torpedoes. They come back when they hit,");
    menu_text(menu, "so the closer you fly, the faster you fire.");
    menu_text(menu, "Close kills charge the warp drive. Each level multiplies your score,");
    menu_text(menu, "and speeds the enemy up. Only the dot in your ship can be hit.");
    menu_text(menu,
              "Dropping out spends a level to clear bullets, and can undo a hit if you are quick.");
    menu_text(menu, "");
    add_control(app, menu, "Fire (hold it)", ACTION_FIRE);
    add_control(app, menu, "Focus: fly slowly", ACTION_FOCUS);
    add_control(app, menu, "Climb a warp level", ACTION_WARP);
    add_control(app, menu, "Drop out", ACTION_DROP);
    add_control(app, menu, "Rewind, in practice or as an assist", ACTION_REWIND);
    add_control(app, menu, "Pause", ACTION_PAUSE);
    row_set_value(menu_text(menu, "See the magazines at work"), "F1");
    menu_back(menu);
}

const Scene HELP_SCENE = {help_build};

static void credits_build(App *app, Menu *menu)
{
    static const char *const CREDITS[][2] = {
        {"Code, art, music and sound", "The Warp Magazine contributors"},
        {"Licence", "MIT"},
        {"The engine and the magazine", "Two articles, named in the README"},
        {"The Play typeface", "Jonas Hecksher, SIL Open Font License"},
        {"SDL2, SDL2_image, SDL2_mixer", "Their authors, zlib licence"},
        {"libyaml", "Its authors, MIT licence"},
    };

    (void)app;
    menu_begin(menu, MENU_WIDEST, "CREDITS");
    for (int i = 0; i < COUNT_OF(CREDITS); i++) {
        row_set_value(menu_text(menu, CREDITS[i][0]), "%s", CREDITS[i][1]);
    }
    menu_back(menu);
}

const Scene CREDITS_SCENE = {credits_build};
