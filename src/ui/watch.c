/* Watching a replay: pause, single steps, speeds, and seeking both ways. */
#include "ui/scenes.h"
#include "ui/wishes.h"

enum { SLOWEST = -2, FASTEST = 3, SEEK_SECONDS = 5 };

static const Box TIMELINE = {FIELD_LEFT + 70, 672, FIELD_WIDTH - 140, 8};

void watch_close(App *app)
{
    if (app->launch.watch) {
        app_note_report(app, app->viewer.replay->run);
    }
    replay_free(app->viewer.replay);
    app->viewer = (Viewer){0};
    app->wishes.media_version++;
    app->wishes.cues.count = 0; /* They were the replay's own sounds, by its own numbers. */
}

/* It is played through once first, which checks it and lays down the keyframes. */
bool watch_open(App *app, const char *path, Problems *problems)
{
    Arena scratch = {0};
    Recipe recipe = app_recipe(app, &scratch);
    Replay *replay = replay_load(path, &recipe, problems);

    arena_free(&scratch);
    if (replay) {
        run_keep_whole(replay->run);
    }
    if (!replay || !replay_verify(replay, problems)) {
        replay_free(replay);
        return false;
    }
    run_seek(replay->run, 0);
    if (app->viewer.replay) {
        watch_close(app);
    } else {
        if (app_top(app) == &PLAY_SCENE) {
            app_push(app, &PAUSE_SCENE);
        }
        app_push(app, &WATCH_SCENE);
    }
    app->viewer.replay = replay;
    app->wishes.media_version++;
    app->wishes.cues.count = 0;
    return true;
}

static void seek(Viewer *viewer, int64_t tick)
{
    Run *run = viewer->replay->run;

    run_seek(run, tick < 0 ? 0 : (int32_t)(tick < run->tape.length ? tick : run->tape.length));
}

static bool is_pad(Event event, PadControl control)
{
    return event.type == EVENT_PAD && event.code == (int)control;
}

static void act(App *app, Intent intent)
{
    Viewer *viewer = &app->viewer;
    const Run *run = viewer->replay->run;

    if (intent == INTENT_LEFT || intent == INTENT_RIGHT) {
        seek(viewer, run_tick(run) +
                         run_ticks_in(run, intent == INTENT_LEFT ? -SEEK_SECONDS : SEEK_SECONDS));
    } else if (intent == INTENT_UP || intent == INTENT_DOWN) {
        viewer->speed = int_clamp(viewer->speed + (intent == INTENT_UP ? 1 : -1), SLOWEST, FASTEST);
    } else if (intent == INTENT_CONFIRM && run_tick(run) == run->tape.length) {
        seek(viewer, 0);
        viewer->paused = false;
    } else if (intent == INTENT_CONFIRM) {
        viewer->paused = !viewer->paused;
    } else if (intent == INTENT_BACK) {
        watch_close(app);
        app_pop(app);
    }
}

static bool watch_event(App *app, Event event, bool press)
{
    Viewer *viewer = &app->viewer;
    const Run *run = viewer->replay->run;
    Event left_button = {EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT};
    bool pointing = event.type == EVENT_MOUSE_BUTTON || event.type == EVENT_MOUSE_MOVE;
    int step = (is_key(event, KEY_PERIOD) || is_pad(event, PAD_RIGHT_SHOULDER)) -
               (is_key(event, KEY_COMMA) || is_pad(event, PAD_LEFT_SHOULDER));

    if (pointing && controls_is_down(&app->controls, left_button)) {
        if (box_holds((Box){FIELD_LEFT, TIMELINE.y - 20, FIELD_WIDTH, 48}, event.at)) {
            seek(viewer, (int64_t)run->tape.length * (event.at.x - FIXED(TIMELINE.x)) /
                             FIXED(TIMELINE.width));
        } else if (press) {
            act(app, INTENT_CONFIRM);
        }
    } else if (event.type == EVENT_MOUSE_WHEEL && event.code != 0) {
        act(app, event.code > 0 ? INTENT_UP : INTENT_DOWN);
    } else if (press && step != 0) {
        viewer->paused = true;
        seek(viewer, run_tick(run) + step);
    } else if (press) {
        bool pause = event.type == EVENT_KEY && !is_key(event, KEY_ESCAPE) &&
                     controls_is_action(&app->controls, event, ACTION_PAUSE);
        act(app, pause ? INTENT_CONFIRM : controls_intent(&app->controls, event));
    }
    return true;
}

static void watch_tick(App *app)
{
    Viewer *viewer = &app->viewer;
    Run *run = viewer->replay->run;

    if (run_tick(run) == run->tape.length) {
        viewer->paused = true;
        app->game_ticks++; /* So that --ticks ends the program even past the replay's end. */
    } else if (!viewer->paused) {
        run_replay(run);
        wishes_take_cues(app, run->game);
        app->game_ticks++;
    }
}

static void draw_time(const Run *run, int32_t ticks, Vec at, TextStyle style, DrawList *list)
{
    int seconds = (int)((int64_t)ticks * FIXED_ONE / run->content->defs.tick_rate);

    draw_text(list, at, style, "%d:%02d", seconds / 60, seconds % 60);
}

static void watch_draw(App *app, DrawList *list, Fixed blend)
{
    static const char *const SPEEDS[] = {"0.25x", "0.5x", "1x", "2x", "4x", "8x"};
    const Viewer *viewer = &app->viewer;
    const Run *run = viewer->replay->run;
    const ThemeDef *theme = app_theme(app);
    View view = player_view(app, run->game);
    Box done = TIMELINE;

    view.tag = run->assisted ? "REPLAY, ASSISTED" : "REPLAY";
    draw_game(&view, list, viewer->paused ? FIXED_ONE : blend);

    draw_box(list, (Box){FIELD_LEFT, 660, FIELD_WIDTH, 60}, 0,
             colour_fade(theme->shade, FIXED_ONE * 15 / 16));
    draw_box(list, TIMELINE, 0, colour_fade(theme->accent, FIXED_ONE / 4));
    done.width = (int)((int64_t)TIMELINE.width * run_tick(run) / int_max(run->tape.length, 1));
    draw_box(list, done, 0, theme->accent);
    draw_time(run, run_tick(run), vec_at(TIMELINE.x - 8, 676),
              (TextStyle){15, theme->text, ALIGN_RIGHT, 58}, list);
    draw_time(run, run->tape.length, vec_at(TIMELINE.x + TIMELINE.width + 8, 676),
              (TextStyle){15, theme->dim, ALIGN_LEFT, 58}, list);
    draw_text(list, vec_at(FIELD_LEFT + 12, 702), (TextStyle){16, theme->accent}, "%s",
              viewer->paused ? "Paused" : SPEEDS[viewer->speed - SLOWEST]);
    draw_text(list, vec_at(FIELD_LEFT + FIELD_WIDTH - 12, 702),
              (TextStyle){14, theme->dim, ALIGN_RIGHT, FIELD_WIDTH - 90}, "%s",
              app->controls.last_device == DEVICE_PAD
                  ? "A: pause   Left, right: seek   Up, down: speed   Shoulders: step   B: back"
                  : "Space: pause   Left, right: seek   Up, down: speed   , .: step   Esc: back");
}

const Scene WATCH_SCENE = {.event = watch_event, .tick = watch_tick, .draw = watch_draw};
