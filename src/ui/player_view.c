#include "ui/player_view.h"

#include <stdio.h>

#include "io/text.h"

Text describe_action(const Ui *ui, int player, Device device, Action action, int most)
{
    const Strings *strings = ui_strings(ui);
    Text text;
    int count = 0;

    text_copy(text.text, sizeof text.text, tr(strings, "keys.none"));
    for (int i = 0; i < BINDING_LIMIT && count < most; i++) {
        char label[NAME_SIZE];

        if (controls_label(&ui->controls, player, device, action, i, label)) {
            text =
                text_fill(count++ == 0 ? "{item}" : tr(strings, "format.list"),
                          (const TextArg[]){
                              {"before", text.text}, {"item", tr_key_name(strings, label)}, {0}});
        }
    }
    return text;
}

/* "Arrows" or "Stick" if that is what the four directions are; else all four. */
static void describe_steering(const Ui *ui, int player, Device device, char text[TEXT_SIZE])
{
    static const Action ORDER[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    static const int USUAL[DEVICE_COUNT][4] = {
        {KEY_UP, KEY_LEFT, KEY_DOWN, KEY_RIGHT},
        {PAD_STICK_UP, PAD_STICK_LEFT, PAD_STICK_DOWN, PAD_STICK_RIGHT}};
    char all[4 * sizeof(Text)];
    size_t length = 0;
    bool usual = true;

    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        usual = usual && ui->controls.codes[player][device][ORDER[i]][0] == USUAL[device][i];
        length += (size_t)snprintf(all + length, sizeof all - length, "%s%s", i > 0 ? " " : "",
                                   describe_action(ui, player, device, ORDER[i], 1).text);
    }
    text_copy(text, TEXT_SIZE,
              usual ? tr(ui_strings(ui), device == DEVICE_PAD ? "keys.stick" : "keys.arrows")
                    : all);
}

static void name_controls(const Ui *ui, int player, int players, char hints[HINT_COUNT][TEXT_SIZE])
{
    static const char *const MOUSE_KEYS[HINT_COUNT] = {
        "keys.mouse", "keys.left_button", "keys.right_button", "keys.wheel", "keys.middle_button"};
    Device device = controls_device_of(&ui->controls, player, players);

    describe_steering(ui, player, device, hints[HINT_MOVE]);
    for (int hint = HINT_FIRE; hint < HINT_COUNT; hint++) {
        text_copy(
            hints[hint], TEXT_SIZE,
            describe_action(ui, player, device, (Action)(ACTION_FIRE + hint - HINT_FIRE), 1).text);
    }
    if (ui->settings->mouse_steering && device == DEVICE_KEYBOARD && player == 0) {
        for (int hint = 0; hint < HINT_COUNT; hint++) {
            text_copy(hints[hint], TEXT_SIZE, tr(ui_strings(ui), MOUSE_KEYS[hint]));
        }
    }
}

View player_view(const Ui *ui, const Game *game)
{
    const Settings *settings = ui->settings;
    int players = game ? game->play.setup.players : 1;
    View view = view_of(game, ui_strings(ui));

    view.flash = fixed_ratio(settings->flash, 100);
    view.shake = fixed_ratio(settings->shake, 100);
    view.streaks = fixed_ratio(settings->streaks, 100);
    view.high_contrast = settings->high_contrast;
    view.magazines = ui->overlay;
    view.skip_prompt = ui_prompt(ui, "hud.skip_keys", "hud.skip_pad");
    view.focus_toggles = settings->focus_toggle;
    view.learnt = settings_learnt(settings);
    name_controls(ui, 0, players, view.hints);
    if (players > 1) {
        name_controls(ui, 1, players, view.second_hints);
    }
    return view;
}
