/* The player's own way of looking at a game: their effect strengths, and their keys in prompts. */
#include <stdio.h>

#include "io/text.h"
#include "ui/scenes.h"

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
