/* From the state of the controls to the game's Input for a tick. */
#include "game/draw/boxes.h"
#include "game/players.h"
#include "game/ship.h"
#include "ui/controls.h"

/* With mouse steering. */
static const int MOUSE_BINDINGS[ACTION_COUNT] = {[ACTION_FIRE] = MOUSE_LEFT,
                                                 [ACTION_FOCUS] = MOUSE_RIGHT,
                                                 [ACTION_WARP] = MOUSE_WHEEL,
                                                 [ACTION_DROP] = MOUSE_MIDDLE};

static Fixed strength(const Control *control, Fixed dead_zone)
{
    if (control->spent) {
        return 0;
    }
    if (control->latched) {
        return FIXED_ONE;
    }
    return int_clamp(fixed_ratio(control->level - dead_zone, FULL_TILT - dead_zone), 0, FIXED_ONE);
}

static Fixed action_strength(const Controls *controls, int player, int players, Action action)
{
    Fixed dead_zone = controls_dead_zone(controls);
    Fixed keys = 0;
    Fixed pad = 0;

    for (int i = 0; i < BINDING_LIMIT; i++) {
        int key = controls->codes[player][DEVICE_KEYBOARD][action][i];
        int button = controls->codes[player][DEVICE_PAD][action][i];
        keys = key == CONTROL_NONE ? keys : int_max(keys, strength(&controls->keys[key], 0));
        for (int slot = 0; button != CONTROL_NONE && slot < PAD_MAX; slot++) {
            pad = players == 1 || controls_is_pad_of(controls, slot, player)
                      ? int_max(pad, strength(&controls->pads[slot][button], dead_zone))
                      : pad;
        }
    }
    if (player == 0 && controls->settings->mouse_steering && MOUSE_BINDINGS[action] > 0) {
        keys = int_max(keys, strength(&controls->mouse[MOUSE_BINDINGS[action]], 0));
    }
    /* A key counts for more than any stick, so that a stuck one cannot overrule it. */
    return keys > 0 ? 2 * FIXED_ONE : pad;
}

bool controls_holding(const Controls *controls, Action action, int players)
{
    return action_strength(controls, 0, players, action) > 0 ||
           (players > 1 && action_strength(controls, 1, players, action) > 0);
}

static int8_t tilt(Fixed amount)
{
    Fixed steps = int_clamp(amount, -FIXED_ONE, FIXED_ONE) * INPUT_TILT;

    return (int8_t)fixed_whole(steps + (steps < 0 ? -FIXED_ONE / 2 : FIXED_ONE / 2));
}

/* The pointer is chased with an ordinary tilt, so the ship's own speed is the limit. */
static void steer_by_mouse(Controls *controls, const Game *game, Box field, Input *input)
{
    const Sprite *ship = ship_of(game, 0);
    Fixed speed = ship_velocity(ship_def(game), (Input){INPUT_TILT, 0, input->buttons}).x;

    controls->pointer_steers = controls->pointer_steers && input->x == 0 && input->y == 0;
    if (ship && speed > 0 && controls->pointer_steers) {
        Vec goal =
            field_clamp(vec_sub(controls->pointer, box_corner(field)), -ship_def(game)->margin);
        Vec way = vec_limit(vec_sub(goal, ship->pos), speed);
        input->x = tilt(fixed_ratio(way.x, speed));
        input->y = tilt(fixed_ratio(way.y, speed));
    }
}

static Input player_input(Controls *controls, int player, int players)
{
    const Settings *settings = controls->settings;
    Fixed amounts[ACTION_COUNT];

    for (Action action = 0; action < ACTION_COUNT; action++) {
        amounts[action] = action_strength(controls, player, players, action);
    }
    bool focus = amounts[ACTION_FOCUS] > 0;
    controls->focus_on[player] =
        settings->focus_toggle
            ? controls->focus_on[player] != (focus && !controls->focus_held[player])
            : focus;
    controls->focus_held[player] = focus;

    int buttons = (amounts[ACTION_FIRE] > 0 || settings->auto_fire ? BUTTON_FIRE : 0) |
                  (controls->focus_on[player] ? BUTTON_FOCUS : 0) |
                  (amounts[ACTION_WARP] > 0 ? BUTTON_WARP : 0) |
                  (amounts[ACTION_DROP] > 0 ? BUTTON_DROP : 0);
    return (Input){tilt(amounts[ACTION_RIGHT] - amounts[ACTION_LEFT]),
                   tilt(amounts[ACTION_DOWN] - amounts[ACTION_UP]), (uint8_t)buttons};
}

static void settle_used_pads(Controls *controls)
{
    for (int pad = 0; pad < PAD_MAX; pad++) {
        for (int i = 0; i < PAD_CONTROL_COUNT; i++) {
            controls->slots[pad].flown |=
                controls->slots[pad].present &&
                strength(&controls->pads[pad][i], controls_dead_zone(controls)) > 0;
        }
    }
}

void controls_take(Controls *controls, const Game *game, Box field, Input inputs[PLAYER_MAX])
{
    controls->players = game->play.setup.players;
    if (controls->players > 1) {
        settle_used_pads(controls);
    }
    for (int player = 0; player < game->play.setup.players; player++) {
        inputs[player] = player_input(controls, player, game->play.setup.players);
    }
    if (controls->settings->mouse_steering) {
        steer_by_mouse(controls, game, field, &inputs[0]);
    }
    controls_forget_taps(controls);
}

static void unlatch(Control *controls, int count)
{
    for (int i = 0; i < count; i++) {
        controls[i].latched = false;
    }
}

void controls_forget_taps(Controls *controls)
{
    unlatch(controls->keys, KEY_COUNT);
    unlatch(controls->mouse, COUNT_OF(controls->mouse));
    for (int slot = 0; slot < PAD_MAX; slot++) {
        unlatch(controls->pads[slot], PAD_CONTROL_COUNT);
    }
}
