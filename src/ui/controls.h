/* From keys, pads and the mouse to what the player means: an Input for the game
 * on each tick, or an Intent for a menu. */
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "profile/settings.h"

enum {
    CONTROL_NONE = -1,
    PAD_ABSENT = -1,
    FULL_TILT = FIXED_ONE * 9 / 10, /* A stick seldom reaches its very end. */
    MOUSE_WHEEL = MOUSE_RIGHT + 1   /* A turn of it counts as a tap of one more button. */
};

/* Only the platform knows what keys and buttons are called. */
typedef struct {
    int (*code_of)(Device device, const char *name);                /* Or CONTROL_NONE. */
    void (*name_of)(Device device, int code, char name[NAME_SIZE]); /* For the settings. */
    /* For the player. `family` is the platform's number for a kind of pad; 0 is the plainest. */
    void (*label_of)(Device device, int family, int code, char label[NAME_SIZE]);
} ControlNames;

typedef enum {
    INTENT_NONE,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_CONFIRM,
    INTENT_BACK
} Intent;

typedef struct {
    Fixed level;
    bool down;
    bool latched; /* It went down since the last tick, so even the shortest tap counts. */
    bool spent;   /* This press is not the game's. */
    int64_t shunned_until_ms; /* Menus ignore its presses until then. */
} Control;

typedef struct {
    bool present;
    bool flown; /* It has been used in a run for two, so its player is settled. */
    int player; /* In a run for two. */
    int family;
} PadSlot;

typedef struct {
    const Settings *settings;
    const ControlNames *names;
    int codes[PLAYER_MAX][DEVICE_COUNT][ACTION_COUNT][BINDING_LIMIT];
    Control keys[KEY_COUNT], pads[PAD_MAX][PAD_CONTROL_COUNT], mouse[MOUSE_WHEEL + 1];
    PadSlot slots[PAD_MAX];
    Device last_device; /* Whose names prompts should show. */
    int last_pad;
    int players; /* Of the run that was last flown. */
    Vec pointer;
    bool pointer_known;
    bool pointer_steers; /* It has moved since a key last did the steering. */
    bool focus_on[PLAYER_MAX], focus_held[PLAYER_MAX];
} Controls;

static inline bool is_key(Event event, int key)
{
    return event.type == EVENT_KEY && event.code == key;
}

static inline bool is_pad(Event event, PadControl control)
{
    return event.type == EVENT_PAD && event.code == (int)control;
}

static inline Fixed controls_dead_zone(const Controls *controls)
{
    return fixed_ratio(controls->settings->dead_zone, 100);
}

static inline bool controls_is_pad_of(const Controls *controls, int pad, int player)
{
    return controls->slots[pad].present && controls->slots[pad].player == player;
}

/* Call it at the start, and whenever the settings' layouts change. */
void controls_bind(Controls *controls, const Settings *settings, const ControlNames *names);

/* Says which pads are plugged in: each slot's family, or PAD_ABSENT. */
void controls_set_pads(Controls *controls, const int families[PAD_MAX]);

/* Takes note of an event. Returns true if it is a key or a button going down. */
bool controls_note(Controls *controls, Event event);

/* The state of the event's key or button, or NULL if it has none. */
Control *controls_find(Controls *controls, Event event);

/* True while the key or button of this event is still down. */
bool controls_is_down(const Controls *controls, Event press);

/* As controls_is_down, but a stick must be well past the point where it went down. */
bool controls_is_firmly_down(const Controls *controls, Event press);

/* True if the event's key or button is bound to the action, for either player. */
bool controls_is_action(const Controls *controls, Event event, Action action);

Intent controls_intent(const Controls *controls, Event press);

/* The device whose names a player's prompts should show. */
Device controls_device_of(const Controls *controls, int player, int players);

/* True while any player holds the action. */
bool controls_holding(const Controls *controls, Action action, int players);

/* Every player's input for the next tick. `field` is where the mouse sees the field. */
void controls_take(Controls *controls, const Game *game, Box field, Input inputs[PLAYER_MAX]);

/* Drops the taps that no tick has taken, such as the one that closed a menu. */
void controls_forget_taps(Controls *controls);

/* Calls `visit` with a press of each key and button there is. */
void controls_visit(void (*visit)(void *self, Event press), void *self);

/* What the pad that was last used has printed on a button. */
void controls_pad_label(const Controls *controls, PadControl control, char label[NAME_SIZE]);

/* What is printed on an action's key or button number `index`. Returns false if it has none. */
bool controls_label(const Controls *controls, int player, Device device, Action action, int index,
                    char label[NAME_SIZE]);

/* Another use of one of an action's keys or buttons, as player * ACTION_COUNT + action; or -1. */
int controls_conflict(const Controls *controls, int player, Device device, Action action);

#endif
