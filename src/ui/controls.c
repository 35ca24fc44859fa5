#include "ui/controls.h"

#include <string.h>

#include "game/draw/boxes.h"
#include "game/players.h"
#include "game/ship.h"

enum {
    FULL_TILT = FIXED_ONE * 9 / 10, /* A stick seldom reaches its very end. */
    HYSTERESIS = FIXED_ONE / 5      /* How far a stick or trigger comes back before it is up. */
};

/* With mouse steering. */
static const int MOUSE_BINDINGS[ACTION_COUNT] = {[ACTION_FIRE] = MOUSE_LEFT,
                                                 [ACTION_FOCUS] = MOUSE_RIGHT,
                                                 [ACTION_WARP] = MOUSE_WHEEL,
                                                 [ACTION_DROP] = MOUSE_MIDDLE};

void controls_bind(Controls *controls, const Settings *settings, const ControlNames *names)
{
    controls->settings = settings;
    controls->names = names;
    for (int player = 0; player < PLAYER_MAX; player++) {
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            for (int action = 0; action < ACTION_COUNT; action++) {
                const Binding *binding = &settings->layouts[player][device].actions[action];
                int *codes = controls->codes[player][device][action];
                for (int i = 0; i < BINDING_LIMIT; i++) {
                    codes[i] = i < binding->count ? names->code_of(device, binding->items[i])
                                                  : CONTROL_NONE;
                }
            }
        }
    }
}

/* A lone pad is the second player's, as the first has the better keys. */
static void deal_pads(Controls *controls)
{
    int count = 0;
    bool first_has_one = false;

    for (const PadSlot *slot = controls->slots; slot < controls->slots + PAD_MAX; slot++) {
        count += slot->present;
        first_has_one = first_has_one || (slot->present && slot->flown && slot->player == 0);
    }
    for (PadSlot *slot = controls->slots; slot < controls->slots + PAD_MAX; slot++) {
        if (slot->present && !slot->flown) {
            slot->player = count == 1 || first_has_one;
            first_has_one = true;
        }
    }
}

/* Only an arrival deals the pads again, so unplugging one never moves another. */
void controls_set_pads(Controls *controls, const int families[PAD_MAX])
{
    bool arrival = false;

    for (int pad = PAD_MAX - 1; pad >= 0; pad--) {
        PadSlot *slot = &controls->slots[pad];

        if (families[pad] != PAD_ABSENT && !slot->present) {
            arrival = true;
            controls->last_device = DEVICE_PAD;
            controls->last_pad = pad;
        }
        slot->present = families[pad] != PAD_ABSENT;
        slot->family = slot->present ? families[pad] : 0;
    }
    if (arrival) {
        deal_pads(controls);
    }
}

static const Control *control_of(const Controls *controls, Event event)
{
    if (event.type == EVENT_KEY && event.code < KEY_COUNT) {
        return &controls->keys[event.code];
    }
    if (event.type == EVENT_PAD) {
        return &controls->pads[event.source][event.code];
    }
    if (event.type == EVENT_MOUSE_BUTTON && event.code <= MOUSE_RIGHT) {
        return &controls->mouse[event.code];
    }
    return NULL;
}

Control *controls_find(Controls *controls, Event event)
{
    return (Control *)control_of(controls, event);
}

void controls_visit(void (*visit)(void *self, Event press), void *self)
{
    for (int key = 0; key < KEY_COUNT; key++) {
        visit(self, (Event){EVENT_KEY, 0, key, FIXED_ONE});
    }
    for (int i = 0; i < PAD_MAX * PAD_CONTROL_COUNT; i++) {
        visit(self, (Event){EVENT_PAD, i / PAD_CONTROL_COUNT, i % PAD_CONTROL_COUNT, FIXED_ONE});
    }
    for (int button = MOUSE_LEFT; button <= MOUSE_RIGHT; button++) {
        visit(self, (Event){EVENT_MOUSE_BUTTON, 0, button, FIXED_ONE});
    }
}

static Fixed dead_zone_of(const Controls *controls)
{
    return fixed_ratio(controls->settings->dead_zone, 100);
}

/* The level at which a control goes down. */
static Fixed press_level(const Controls *controls)
{
    return int_max(FIXED_ONE / 2, dead_zone_of(controls) + FIXED_ONE / 20);
}

bool controls_note(Controls *controls, Event event)
{
    Control *control = controls_find(controls, event);

    if (event.type == EVENT_MOUSE_MOVE) {
        controls->pointer = event.at;
        controls->pointer_steers = true;
    } else if (event.type == EVENT_MOUSE_WHEEL) {
        controls->mouse[MOUSE_WHEEL].latched = true;
    } else if (event.type == EVENT_FOCUS_LOST) {
        memset(controls->keys, 0, sizeof controls->keys);
        memset(controls->mouse, 0, sizeof controls->mouse);
        memset(controls->pads, 0, sizeof controls->pads);
    } else if (event.type == EVENT_PAD_LOST) {
        memset(controls->pads[event.source], 0, sizeof controls->pads[0]);
        controls->last_device = DEVICE_KEYBOARD;
    }
    if (!control) {
        return false;
    }
    bool was_down = control->down;

    control->level = event.value;
    control->down = event.value >= press_level(controls) - (was_down ? HYSTERESIS : 0);
    control->spent = control->spent && control->down;

    bool press = control->down && !was_down;
    if (press) {
        /* A stick passes through every value, so a latch would only make it jerk. */
        control->latched = !(event.type == EVENT_PAD && event.code >= PAD_STICK_LEFT &&
                             event.code <= PAD_STICK2_DOWN);
        controls->last_device = event.type == EVENT_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;
        controls->last_pad = event.type == EVENT_PAD ? event.source : controls->last_pad;
    }
    return press;
}

bool controls_is_down(const Controls *controls, Event press)
{
    const Control *control = control_of(controls, press);

    return control && control->down;
}

bool controls_is_firmly_down(const Controls *controls, Event press)
{
    const Control *control = control_of(controls, press);

    return control && control->level >= (press_level(controls) + FULL_TILT) / 2;
}

static bool is_bound(const Controls *controls, int player, Device device, Action action, int code)
{
    const int *codes = controls->codes[player][device][action];

    for (int i = 0; code != CONTROL_NONE && i < BINDING_LIMIT; i++) {
        if (codes[i] == code) {
            return true;
        }
    }
    return false;
}

bool controls_is_action(const Controls *controls, Event event, Action action)
{
    Device device = event.type == EVENT_PAD ? DEVICE_PAD : DEVICE_KEYBOARD;

    return (event.type == EVENT_PAD || event.type == EVENT_KEY) &&
           (is_bound(controls, 0, device, action, event.code) ||
            is_bound(controls, 1, device, action, event.code));
}

Intent controls_intent(const Controls *controls, Event press)
{
    /* These always work in menus, so no binding can lock the player out. */
    static const struct {
        int type, code;
        Intent intent;
    } FIXED_CONTROLS[] = {
        {EVENT_KEY, KEY_LEFT, INTENT_LEFT},     {EVENT_KEY, KEY_RIGHT, INTENT_RIGHT},
        {EVENT_KEY, KEY_UP, INTENT_UP},         {EVENT_KEY, KEY_DOWN, INTENT_DOWN},
        {EVENT_KEY, KEY_ENTER, INTENT_CONFIRM}, {EVENT_KEY, KEY_PAD_ENTER, INTENT_CONFIRM},
        {EVENT_KEY, KEY_ESCAPE, INTENT_BACK},   {EVENT_MOUSE_BUTTON, MOUSE_RIGHT, INTENT_BACK},
        {EVENT_PAD, PAD_LEFT, INTENT_LEFT},     {EVENT_PAD, PAD_RIGHT, INTENT_RIGHT},
        {EVENT_PAD, PAD_UP, INTENT_UP},         {EVENT_PAD, PAD_DOWN, INTENT_DOWN},
        {EVENT_PAD, PAD_A, INTENT_CONFIRM},     {EVENT_PAD, PAD_B, INTENT_BACK},
        {EVENT_PAD, PAD_START, INTENT_CONFIRM},
    };

    for (int i = 0; i < COUNT_OF(FIXED_CONTROLS); i++) {
        if (FIXED_CONTROLS[i].type == press.type && FIXED_CONTROLS[i].code == press.code) {
            return FIXED_CONTROLS[i].intent;
        }
    }
    for (Action action = ACTION_LEFT; action <= ACTION_FIRE; action++) {
        if (controls_is_action(controls, press, action)) {
            return (Intent)(INTENT_LEFT + (int)action); /* Fire confirms. */
        }
    }
    return INTENT_NONE;
}

static bool is_pad_of(const Controls *controls, int pad, int player)
{
    return controls->slots[pad].present && controls->slots[pad].player == player;
}

/* The pad whose labels a player's prompts show, or PAD_ABSENT. */
static int pad_of(const Controls *controls, int player, int players)
{
    if (players <= 1) {
        return controls->last_pad;
    }
    for (int pad = 0; pad < PAD_MAX; pad++) {
        if (is_pad_of(controls, pad, player)) {
            return pad;
        }
    }
    return PAD_ABSENT;
}

Device controls_device_of(const Controls *controls, int player, int players)
{
    if (players == 1) {
        return controls->last_device;
    }
    return pad_of(controls, player, players) != PAD_ABSENT ? DEVICE_PAD : DEVICE_KEYBOARD;
}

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
    Fixed dead_zone = dead_zone_of(controls);
    Fixed keys = 0;
    Fixed pad = 0;

    for (int i = 0; i < BINDING_LIMIT; i++) {
        int key = controls->codes[player][DEVICE_KEYBOARD][action][i];
        int button = controls->codes[player][DEVICE_PAD][action][i];
        keys = key == CONTROL_NONE ? keys : int_max(keys, strength(&controls->keys[key], 0));
        for (int slot = 0; button != CONTROL_NONE && slot < PAD_MAX; slot++) {
            pad = players == 1 || is_pad_of(controls, slot, player)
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
                strength(&controls->pads[pad][i], dead_zone_of(controls)) > 0;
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

void controls_pad_label(const Controls *controls, PadControl control, char label[NAME_SIZE])
{
    controls->names->label_of(DEVICE_PAD, controls->slots[controls->last_pad].family, (int)control,
                              label);
}

bool controls_label(const Controls *controls, int player, Device device, Action action, int index,
                    char label[NAME_SIZE])
{
    int code = controls->codes[player][device][action][index];
    /* The first player has a pad of their own only in a run for two. */
    int pad = pad_of(controls, player, player > 0 ? PLAYER_MAX : controls->players);

    if (code != CONTROL_NONE) {
        controls->names->label_of(
            device, controls->slots[pad == PAD_ABSENT ? controls->last_pad : pad].family, code,
            label);
    }
    return code != CONTROL_NONE;
}

int controls_conflict(const Controls *controls, int player, Device device, Action action)
{
    for (int use = 0; use < PLAYER_MAX * ACTION_COUNT; use++) {
        int other = use / ACTION_COUNT;
        bool shared = other == player || device == DEVICE_KEYBOARD; /* Each has their own pad. */

        for (int i = 0; shared && use != player * ACTION_COUNT + (int)action && i < BINDING_LIMIT;
             i++) {
            if (is_bound(controls, other, device, (Action)(use % ACTION_COUNT),
                         controls->codes[player][device][action][i])) {
                return use;
            }
        }
    }
    return -1;
}
