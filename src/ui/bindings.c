/* Choosing the keys and buttons for each action. */
#include <stdio.h>
#include <string.h>

#include "ui/scenes.h"

static const char *const ACTION_TITLES[ACTION_COUNT] = {
    "Left",     "Right",  "Up",   "Down", "Fire", "Focus", "Climb a warp level",
    "Drop out", "Rewind", "Pause"};

static void bind(App *app, int code)
{
    const Choices *choices = &app->choices;
    Binding *binding =
        &app->settings.layouts[choices->player][choices->device].actions[choices->action];
    Binding changed = {1};

    /* The new one comes first, so it is the one that prompts show. */
    app->launch.names->name_of((Device)choices->device, code, changed.items[0]);
    for (int i = 0; choices->adding && i < binding->count && changed.count < BINDING_LIMIT; i++) {
        if (strcmp(binding->items[i], changed.items[0]) != 0) {
            memcpy(changed.items[changed.count++], binding->items[i], NAME_SIZE);
        }
    }
    *binding = changed;
    app_save_settings(app);
}

/* A press on any other device cancels, and so does Esc unless it is Pause that is being bound. */
static bool capture_event(App *app, Event event, bool press)
{
    const Choices *choices = &app->choices;
    bool right_device = event.type == (choices->device == DEVICE_PAD ? EVENT_PAD : EVENT_KEY);

    if (press && right_device && (!is_key(event, KEY_ESCAPE) || choices->action == ACTION_PAUSE)) {
        bind(app, event.code);
    }
    if (press) {
        app_pop(app);
    }
    return true;
}

static void capture_build(App *app, Menu *menu)
{
    menu_begin(menu, MENU_NARROW, ACTION_TITLES[app->choices.action]);
    menu_text(menu, app->choices.device == DEVICE_PAD ? "Press a button, or push a stick."
                                                      : "Press a key.")
        ->help = "A click cancels.";
}

static void start_capture(App *app, int action)
{
    static const Scene CAPTURE_SCENE = {capture_build, capture_event};

    app->choices.action = action;
    app_push(app, &CAPTURE_SCENE);
}

static void reset(App *app, int unused)
{
    (void)unused;
    settings_reset_layouts(&app->settings);
    app_save_settings(app);
}

static void bindings_build(App *app, Menu *menu)
{
    Choices *choices = &app->choices;
    Device device = (Device)choices->device;

    menu_begin(menu, MENU_WIDEST, "KEYS AND BUTTONS");
    menu_choice(menu, "Player", &choices->player, 0, PLAYER_MAX - 1,
                choices->player == 0 ? "One" : "Two");
    menu_choice(menu, "Device", &choices->device, 0, DEVICE_COUNT - 1,
                device == DEVICE_PAD ? "Pad" : "Keyboard");
    menu_choice(menu, "A new one", &choices->adding, 0, 1,
                choices->adding ? "Joins the old" : "Replaces the old");
    for (int action = 0; action < ACTION_COUNT; action++) {
        Row *row = menu_action(menu, ACTION_TITLES[action], start_capture, action);
        int conflict = controls_conflict(&app->controls, choices->player, device, (Action)action);

        row_set_value(row, "%s",
                      controls_describe(&app->controls, choices->player, device, (Action)action,
                                        BINDING_LIMIT)
                          .text);
        if (conflict >= 0) {
            row->alarm = true;
            snprintf(row->detail, sizeof row->detail, "Conflict: also player %d's %s",
                     conflict / ACTION_COUNT + 1, ACTION_TITLES[conflict % ACTION_COUNT]);
        }
    }
    menu_action(menu, "Reset all to the defaults", reset, 0);
    menu_back(menu);
}

const Scene BINDINGS_SCENE = {bindings_build};
