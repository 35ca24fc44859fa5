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

BindingText player_control(const App *app, Action action)
{
    return controls_describe(&app->controls, 0, app->controls.last_device, action, 1);
}

/* "Arrows" or "Stick" if that is what the four directions are; else all four. */
static void describe_steering(const App *app, char text[NAME_SIZE])
{
    Device device = app->controls.last_device;
    const int(*codes)[BINDING_LIMIT] = app->controls.codes[0][device];
    static const int USUAL[DEVICE_COUNT][4] = {
        {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN},
        {PAD_STICK_LEFT, PAD_STICK_RIGHT, PAD_STICK_UP, PAD_STICK_DOWN}};
    char all[4 * sizeof(BindingText)];
    bool usual = true;

    for (int action = ACTION_LEFT; action <= ACTION_DOWN; action++) {
        usual = usual && codes[action][0] == USUAL[device][action];
    }
    snprintf(all, sizeof all, "%s %s %s %s", player_control(app, ACTION_UP).text,
             player_control(app, ACTION_LEFT).text, player_control(app, ACTION_DOWN).text,
             player_control(app, ACTION_RIGHT).text);
    text_copy(text, NAME_SIZE, usual ? (const char *[]){"Arrows", "Stick"}[device] : all);
}

View player_view(const App *app, const Game *game)
{
    const Settings *settings = &app->settings;
    View view = view_of(game);

    view.flash = fixed_ratio(settings->flash, 100);
    view.shake = fixed_ratio(settings->shake, 100);
    view.streaks = fixed_ratio(settings->streaks, 100);
    view.high_contrast = settings->high_contrast;
    view.magazines = app->launch.overlay;
    describe_steering(app, view.hints[HINT_MOVE]);
    for (int hint = HINT_FIRE; hint < HINT_COUNT; hint++) {
        text_copy(view.hints[hint], NAME_SIZE,
                  player_control(app, (Action)(ACTION_FIRE + hint - HINT_FIRE)).text);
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
