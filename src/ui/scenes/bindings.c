#include "ui/scenes/bindings.h"

#include <string.h>

#include "ui/player_view.h"

static const char *const ACTION_KEYS[ACTION_COUNT] = {
    "action.left",  "action.right", "action.up",   "action.down",   "action.fire",
    "action.focus", "action.warp",  "action.drop", "action.rewind", "action.pause"};

static void save(BindingsScene *scene)
{
    Controls *controls = &scene->ui->controls;

    controls_bind(controls, &scene->profile->settings, controls->names);
    profile_save_settings(scene->profile, &scene->ui->problems);
}

static void bind(BindingsScene *scene, int code)
{
    Binding *binding =
        &scene->profile->settings.layouts[scene->player][scene->device].actions[scene->action];
    Binding changed = {1};

    /* The new one comes first, so it is the one that prompts show. */
    scene->ui->controls.names->name_of((Device)scene->device, code, changed.items[0]);
    for (int i = 0; scene->adding && i < binding->count && changed.count < BINDING_LIMIT; i++) {
        if (strcmp(binding->items[i], changed.items[0]) != 0) {
            memcpy(changed.items[changed.count++], binding->items[i], NAME_SIZE);
        }
    }
    *binding = changed;
    save(scene);
}

/* A press on any other device cancels, and so does Esc unless it is Pause that is being bound. */
static bool capture_event(void *self, Event event, bool press)
{
    BindingsScene *scene = self;
    bool right_device = event.type == (scene->device == DEVICE_PAD ? EVENT_PAD : EVENT_KEY);

    if (press && right_device && (!is_key(event, KEY_ESCAPE) || scene->action == ACTION_PAUSE)) {
        bind(scene, event.code);
    }
    if (press) {
        ui_close(scene->ui);
    }
    return true;
}

static void capture_build(void *self, Menu *menu)
{
    BindingsScene *scene = self;

    menu_begin(menu, MENU_NARROW, ACTION_KEYS[scene->action]);
    menu_text(menu, scene->device == DEVICE_PAD ? "bindings.press_button" : "bindings.press_key")
        ->help = tr(menu->strings, "bindings.cancel");
}

const SceneClass CAPTURE_SCENE = {capture_build, capture_event};

static void start_capture(void *self, int action)
{
    BindingsScene *scene = self;

    scene->action = action;
    ui_open(scene->ui, SCENE_CAPTURE);
}

static void reset(void *self, int unused)
{
    BindingsScene *scene = self;

    (void)unused;
    settings_reset_layouts(&scene->profile->settings);
    save(scene);
}

static void bindings_build(void *self, Menu *menu)
{
    BindingsScene *scene = self;
    const Strings *strings = menu->strings;
    Device device = (Device)scene->device;

    menu_begin(menu, MENU_WIDEST, "bindings.title");
    menu_choice(menu, "bindings.player", &scene->player, 0, PLAYER_MAX - 1,
                tr(strings, scene->player == 0 ? "menu.one" : "menu.two"));
    menu_choice(menu, "bindings.device", &scene->device, 0, DEVICE_COUNT - 1,
                tr(strings, device == DEVICE_PAD ? "bindings.pad" : "bindings.keyboard"));
    menu_choice(menu, "bindings.new", &scene->adding, 0, 1,
                tr(strings, scene->adding ? "bindings.joins" : "bindings.replaces"));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Row *row = menu_action(menu, ACTION_KEYS[action], start_capture, (int)action);
        int conflict = controls_conflict(&scene->ui->controls, scene->player, device, action);

        row_set_value(
            row, describe_action(scene->ui, scene->player, device, action, BINDING_LIMIT).text);
        if (conflict >= 0) {
            row->alarm = true;
            row_set_detail(row,
                           TR_WITH(strings, "bindings.conflict",
                                   {"player", .number = conflict / ACTION_COUNT + 1},
                                   {"action", tr(strings, ACTION_KEYS[conflict % ACTION_COUNT])}));
        }
    }
    menu_action(menu, "bindings.reset", reset, 0);
    menu_close(menu, "menu.back");
}

const SceneClass BINDINGS_SCENE = {bindings_build};
