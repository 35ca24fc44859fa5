/* Small pieces that several scenes share. */
#include <stdio.h>

#include "io/text.h"
#include "ui/scenes.h"

const char *const DIFFICULTY_TITLES[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};

static void go_back(App *app, int unused)
{
    (void)unused;
    app_pop(app);
}

void menu_back(Menu *menu)
{
    menu_action(menu, "Back", go_back, 0);
}

static void follow_link(App *app, int row)
{
    app_push(app, app->menu.rows[row].link);
}

Row *menu_link(Menu *menu, const char *label, const Scene *scene)
{
    Row *row = menu_action(menu, label, follow_link, menu->count);

    row->link = scene;
    return row;
}

/* "Arrows" or "Stick" if that is what the four directions are; else all four. */
void describe_steering(const App *app, int player, Device device, char text[NAME_SIZE])
{
    static const Action ORDER[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const int USUAL[DEVICE_COUNT][4] = {
        {KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT},
        {PAD_STICK_UP, PAD_STICK_LEFT, PAD_STICK_DOWN, PAD_STICK_RIGHT}};
    char all[4 * sizeof(BindingText)];
    size_t length = 0;
    bool usual = true;

    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        usual = usual && app->controls.codes[player][device][ORDER[i]][0] == USUAL[device][i];
        length +=
            (size_t)snprintf(all + length, sizeof all - length, "%s%s", i > 0 ? " " : "",
                             controls_describe(&app->controls, player, device, ORDER[i], 1).text);
    }
    text_copy(text, NAME_SIZE, usual ? (const char *[]){"Arrows", "Stick"}[device] : all);
}

View player_view(const App *app, const Game *game)
{
    const Settings *settings = &app->settings;
    Device device = app->controls.last_device;
    View view = view_of(game);

    view.flash = fixed_ratio(settings->flash, 100);
    view.shake = fixed_ratio(settings->shake, 100);
    view.streaks = fixed_ratio(settings->streaks, 100);
    view.high_contrast = settings->high_contrast;
    view.magazines = app->launch.overlay;
    describe_steering(app, 0, device, view.hints[HINT_MOVE]);
    for (int hint = HINT_FIRE; hint < HINT_COUNT; hint++) {
        text_copy(view.hints[hint], NAME_SIZE,
                  controls_describe(&app->controls, 0, device,
                                    (Action)(ACTION_FIRE + hint - HINT_FIRE), 1)
                      .text);
    }
    return view;
}

void forward_cues(App *app, Game *game)
{
    Cues *cues = &game->news.cues;

    for (int i = 0; i < cues->count; i++) {
        cues_add(&app->wishes.cues, cues->items[i].sound, cues->items[i].pan);
    }
    cues->count = 0;
}

bool is_key(Event event, int key)
{
    return event.type == EVENT_KEY && event.code == key;
}
