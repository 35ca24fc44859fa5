/* The scene stack, and the loop's steps: each is passed on to the top scene. */
#include <assert.h>

#include "engine/loop.h"
#include "game/director.h"
#include "ui/app.h"
#include "ui/notices.h"
#include "ui/scenes.h"

enum { REPEAT_DELAY_MS = 380, REPEAT_MS = 90 };

const Scene *app_top(const App *app)
{
    static const Scene NO_SCENE = {0};

    return app->depth > 0 ? app->stack[app->depth - 1].scene : &NO_SCENE;
}

static void scene_changed(App *app)
{
    controls_forget_taps(&app->controls);
    app->repeat_at_ms = 0;
    app->quiet_since_ms = app->now_ms;
}

void app_push(App *app, const Scene *scene)
{
    app->depth = int_min(app->depth + 1, SCENE_DEPTH);
    app->stack[app->depth - 1].scene = scene;
    app->stack[app->depth - 1].cursor = (Cursor){0};
    scene_changed(app);
}

void app_pop(App *app)
{
    app->depth--;
    scene_changed(app);
}

void app_switch(App *app, const Scene *scene)
{
    if (app->viewer.replay) {
        watch_close(app);
    }
    app->depth = 0;
    app_push(app, scene);
}

/* Lists the top scene's rows, and returns its cursor. */
static Cursor *build_menu(App *app)
{
    Cursor *cursor = &app->stack[int_max(app->depth - 1, 0)].cursor;

    assert(app_top(app)->build);
    app_top(app)->build(app, &app->menu);
    menu_settle(&app->menu, cursor);
    return cursor;
}

static void act(App *app, Intent intent)
{
    const ThemeDef *theme = app_theme(app);
    Cursor *cursor = build_menu(app);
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
        menu_point(&app->menu, build_menu(app), event.at);
    } else if (press && event.type == EVENT_MOUSE_BUTTON && event.code == MOUSE_LEFT) {
        act(app, menu_point(&app->menu, build_menu(app), event.at));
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

/* The run that is on show, or NULL. */
static Run *run_on_show(const App *app)
{
    return app->viewer.replay ? app->viewer.replay->run : app->session.run;
}

static int64_t natural_wait_ns(const App *app)
{
    return NS_PER_SECOND * FIXED_ONE / app_content(app)->defs.tick_rate;
}

static int64_t wanted_wait_ns(const App *app)
{
    int64_t wait_ns = app->launch.wait_ns > 0 ? app->launch.wait_ns : natural_wait_ns(app);

    if (app->viewer.replay) {
        return app->viewer.speed >= 0 ? wait_ns >> app->viewer.speed
                                      : wait_ns << -app->viewer.speed;
    }
    return (wait_ns * 100 / app->settings.game_speed)
           << (app->workbench.on ? app->workbench.slowness : 0);
}

static void update_wishes(App *app)
{
    Wishes *wishes = &app->wishes;
    const Run *run = run_on_show(app);
    bool in_game = run && (app->viewer.replay || !app->session.demo);
    bool moving = app_top(app)->tick && !(app->viewer.replay && app->viewer.paused);

    wishes->wait_ns = wanted_wait_ns(app);
    wishes->music = in_game ? game_music(run->game) : app_theme(app)->title_music;
    wishes->music_layers = in_game ? run->game->play.warp - 1 : 0;
    wishes->music_paused = in_game && !moving && run->game->play.result == RESULT_PLAYING;
    wishes->mute = app->settings.mute || app->launch.mute;
    wishes->fullscreen = app->settings.fullscreen || app->launch.fullscreen;
    wishes->typing = app_top(app)->typing;
    wishes->pointer = app_top(app) != &PLAY_SCENE || app->settings.mouse_steering;
    wishes->stage = run ? director_stage(run->game) : NULL;
}

void app_update(App *app, int64_t now_ms)
{
    app->now_ms = now_ms;
    if (app->repeat_at_ms > 0 && now_ms >= app->repeat_at_ms && app_top(app)->build &&
        controls_is_down(&app->controls, app->repeating)) {
        app->repeat_at_ms = now_ms + REPEAT_MS;
        act(app, controls_intent(&app->controls, app->repeating));
    }
    notices_collect(app);
    update_wishes(app);
}

void app_tick(App *app)
{
    bool running = app->viewer.replay || (app->session.run && !app->session.demo);

    /* With no run, --ticks counts the title's ticks, so that it always ends the program. */
    if (app->launch.ticks >= 0 &&
        (running ? app->game_ticks : app->idle_ticks++) >= app->launch.ticks) {
        app->depth = 0;
    }
    if (app_top(app) == &PLAY_SCENE && wanted_wait_ns(app) > natural_wait_ns(app) * 101 / 100) {
        assert(app->session.run);
        app->session.run->assisted = true;
    }
    if (app_top(app)->tick) {
        app_top(app)->tick(app);
    }
    update_wishes(app);
}

void app_draw(App *app, DrawList *list, Fixed blend)
{
    const ThemeDef *theme = app_theme(app);
    int lowest = app->depth - 1;

    draw_begin(list, theme->font);
    while (lowest > 0 && !app->stack[lowest].scene->draw) {
        lowest--;
    }
    if (lowest < 0) {
        return;
    }
    app->stack[lowest].scene->draw(app, list, app_top(app)->tick ? blend : FIXED_ONE);
    if (app_top(app)->build) {
        Cursor *cursor = build_menu(app);
        bool pad = app->controls.last_device == DEVICE_PAD;
        if (app->stack[lowest].scene == &PLAY_SCENE && app->menu.width > FIELD_WIDTH) {
            /* It lies across the side panels, whose text would run into its own. */
            draw_box(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT}, 0,
                     colour_fade(theme->shade, FIXED_ONE * 4 / 5));
        }
        menu_draw(&app->menu, *cursor, theme, list);
        draw_text(list, vec_at(PICTURE_WIDTH / 2, 698), (TextStyle){16, theme->text, ALIGN_CENTRE},
                  "%s: choose%s", pad ? "A" : "Enter",
                  app->depth == 1 ? "" : (pad ? "      B: back" : "      Esc: back"));
    }
}
