/* Playing, and the pause menu. */
#include "ui/scenes.h"
#include "ui/session.h"
#include "ui/workbench.h"

bool play_open(App *app, Request request)
{
    if (!session_begin(app, request, app->launch.autopilot, &app->problems)) {
        title_open(app);
        return false;
    }
    app_switch(app, &PLAY_SCENE);
    return true;
}

void play_retry(App *app, int unused)
{
    bool ranked = app->session.ranked;

    (void)unused;
    play_open(app, app->session.request);
    app->session.ranked = app->session.ranked && ranked;
}

bool play_retry_event(App *app, Event event, bool press)
{
    bool asked =
        press && is_key(event, KEY_R) && controls_intent(&app->controls, event) == INTENT_NONE;

    if (asked) {
        play_retry(app, 0);
    }
    return asked;
}

void play_leave(App *app, int unused)
{
    (void)unused;
    title_open(app);
}

static bool asks_for_pause(const App *app, Event event, bool press)
{
    return press &&
           (is_key(event, KEY_ESCAPE) || controls_is_action(&app->controls, event, ACTION_PAUSE));
}

static bool play_event(App *app, Event event, bool press)
{
    bool interrupted = event.type == EVENT_FOCUS_LOST || event.type == EVENT_PAD_LOST;

    if (asks_for_pause(app, event, press) ||
        (interrupted && app->session.crew.kind == PILOT_NONE)) {
        app_push(app, &PAUSE_SCENE);
    } else if (press) {
        workbench_press(app, event);
    }
    return true;
}

static void play_tick(App *app)
{
    if (!workbench_lets_tick(app)) {
        return;
    }
    session_tick(app);
    workbench_after_tick(app);

    /* The last explosion gets a second to itself. */
    const Run *run = app->session.run;
    if (run->game->scenery.ended_ticks >= run_ticks_in(run, 1)) {
        app_push(app, &ENDING_SCENE);
    }
}

static const char *tag_of(const App *app)
{
    const Session *session = &app->session;

    if (session->rewinding) {
        return "REWINDING";
    }
    if (session->crew.kind != PILOT_NONE) {
        return "AUTOPILOT";
    }
    if (!session->ranked) {
        return "PRACTICE";
    }
    if (session->run->assisted) {
        return "ASSISTED";
    }
    return session->score.table.rules[0] ? "MODDED" : NULL;
}

static void play_draw(App *app, DrawList *list, Fixed blend)
{
    const Session *session = &app->session;
    View view = player_view(app, session->run->game);
    const Score *best = NULL;
    bool still = session->rewinding || (app->workbench.on && app->workbench.paused);

    view.tag = tag_of(app);
    view.best_score =
        records_table(&app->records, &session->score.table, &best) > 0 ? best->score : 0;
    view.hit_boxes = view.paths = app->workbench.on && app->workbench.x_ray;
    view.banners = app_top(app) == &PLAY_SCENE;
    draw_game(&view, list, still ? FIXED_ONE : blend);
    workbench_draw(app, list);
    if (app_top(app) != &PLAY_SCENE && !app->launch.overlay) {
        draw_box(list, (Box){FIELD_LEFT, 0, FIELD_WIDTH, FIELD_HEIGHT}, 0,
                 colour_fade(app_theme(app)->shade, FIXED_ONE / 2));
    }
}

const Scene PLAY_SCENE = {.event = play_event, .tick = play_tick, .draw = play_draw};

static void toggle_workbench(App *app, int unused)
{
    workbench_toggle(app);
    close_scene(app, unused);
}

static void pause_build(App *app, Menu *menu)
{
    menu_begin(menu, MENU_NARROW, "PAUSED");
    menu_action(menu, "Resume", close_scene, 0);
    menu_action(menu, "Retry", play_retry, 0)->help = "R does the same.";
    menu_link(menu, "Options", &OPTIONS_SCENE);
    menu_link(menu, "How to play", &HELP_SCENE);
    menu_action(menu, app->workbench.on ? "Close the workbench" : "Workbench", toggle_workbench, 0)
        ->help = "The modder's tools (F2). The run is then practice.";
    menu_action(menu, "Quit to the title", play_leave, 0)->help = "The score so far is kept.";
}

static bool pause_event(App *app, Event event, bool press)
{
    if (asks_for_pause(app, event, press)) {
        app_pop(app);
        return true;
    }
    return play_retry_event(app, event, press);
}

const Scene PAUSE_SCENE = {pause_build, pause_event};
