/* Where an event goes: to the keys that work everywhere, or the top scene, or else its menu. */
#include "ui/scenes.h"

enum { REPEAT_DELAY_MS = 380, REPEAT_MS = 90 };

static void act(App *app, Intent intent)
{
    const ThemeDef *theme = app_theme(app);
    Cursor *cursor = app_build_menu(app);
    MenuOutcome outcome = menu_act(&app->menu, cursor, intent);

    if (intent == INTENT_BACK) {
        cues_add(&app->wishes.cues, theme->menu_back, 0);
        (app_top(app)->back ? app_top(app)->back : app_pop)(app);
    } else if (outcome == MENU_CHOSEN) {
        cues_add(&app->wishes.cues, theme->menu_select, 0);
        app->menu.rows[cursor->row].choose(app, app->menu.rows[cursor->row].argument);
    } else if (outcome != MENU_IDLE) {
        cues_add(&app->wishes.cues, theme->menu_move, 0);
        if (outcome == MENU_CHANGED) {
            app_save_settings(app);
        }
    }
}

static void menu_event(App *app, Event event, bool press)
{
    if (event.type == EVENT_MOUSE_WHEEL && event.code != 0) {
        act(app, event.code > 0 ? INTENT_UP : INTENT_DOWN);
    } else if (event.type == EVENT_MOUSE_MOVE) {
        menu_point(&app->menu, app_build_menu(app), event.at);
    } else if (press && event.type == EVENT_MOUSE_BUTTON && event.code == MOUSE_LEFT) {
        act(app, menu_point(&app->menu, app_build_menu(app), event.at));
    } else if (press) {
        Intent intent = controls_intent(&app->controls, event);
        app->repeating = event;
        app->repeat_at_ms =
            intent != INTENT_NONE && intent < INTENT_CONFIRM ? app->now_ms + REPEAT_DELAY_MS : 0;
        act(app, intent);
    }
}

/* The keys that work everywhere. */
static bool take_global_key(App *app, Event press)
{
    bool alt = controls_is_down(&app->controls, (Event){EVENT_KEY, .code = KEY_LEFT_ALT}) ||
               controls_is_down(&app->controls, (Event){EVENT_KEY, .code = KEY_RIGHT_ALT});

    if (is_key(press, KEY_F11) || (alt && is_key(press, KEY_ENTER))) {
        app->settings.fullscreen = !(app->settings.fullscreen || app->launch.fullscreen);
        app->launch.fullscreen = false;
        app_save_settings(app);
    } else if (is_key(press, KEY_F1)) {
        app->launch.overlay = !app->launch.overlay;
    } else if (is_key(press, KEY_F12)) {
        app->wishes.screenshot = true;
    } else {
        return false;
    }
    return true;
}

/* A window that opens under a resting pointer hears of it as a move, which must
 * not take the cursor off Play. */
static bool is_resting_pointer(App *app, Event event)
{
    Controls *controls = &app->controls;

    if (event.type != EVENT_MOUSE_MOVE) {
        return false;
    }
    controls->pointer = controls->pointer_known ? controls->pointer : event.at;
    controls->pointer_known = true;
    return vec_within(event.at, controls->pointer, 0);
}

void app_event(App *app, Event event)
{
    const Scene *scene = app_top(app);

    if (is_resting_pointer(app, event)) {
        return;
    }
    bool press = controls_note(&app->controls, event);
    if (press || event.type == EVENT_MOUSE_MOVE) {
        app->quiet_since_ms = app->now_ms;
    }
    if (event.type == EVENT_QUIT) {
        app->depth = 0;
    } else if (!(press && take_global_key(app, event)) &&
               !(scene->event && scene->event(app, event, press)) && scene->build) {
        menu_event(app, event, press);
    }
}

void app_repeat_press(App *app)
{
    if (app->repeat_at_ms > 0 && app->now_ms >= app->repeat_at_ms && app_top(app)->build &&
        controls_is_down(&app->controls, app->repeating)) {
        app->repeat_at_ms = app->now_ms + REPEAT_MS;
        act(app, controls_intent(&app->controls, app->repeating));
    }
}
