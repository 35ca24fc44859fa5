#include "ui/controls.h"

#include <string.h>

enum { HYSTERESIS = FIXED_ONE / 5 }; /* How far a stick or trigger comes back before it is up. */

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

/* The level at which a control goes down. */
static Fixed press_level(const Controls *controls)
{
    return int_max(FIXED_ONE / 2, controls_dead_zone(controls) + FIXED_ONE / 20);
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
