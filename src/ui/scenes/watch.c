#include "ui/scenes/watch.h"

#include "game/draw/draw_game.h"
#include "game/draw/goal.h"
#include "game/draw/widgets.h"
#include "ui/player_view.h"

enum { SLOWEST = -2, FASTEST = 3, SEEK_SECONDS = 5, BAR_SHOWN_MS = 4000 };

/* The bar lies over the foot of the field. */
typedef struct {
    Box whole;
    Box upper; /* The times and the timeline. */
    Box timeline;
    Box speed, keys;
} Bar;

static Bar bar_of(Box picture)
{
    Box rest = field_box(picture);
    Bar bar = {.whole = cut_bottom(&rest, 68, 0)};

    rest = box_inset(bar.whole, 12, 0);
    bar.upper = cut_top(&rest, 30, 0);
    bar.speed = cut_left(&bar.upper, 64, 6);
    bar.timeline = box_centred(bar.upper, bar.upper.width - 104, 8);
    bar.keys = rest;
    return bar;
}

static void seek(Viewer *viewer, int64_t tick)
{
    Run *run = viewer->replay->run;

    run_seek(run,
             tick < 0 ? 0 : (int32_t)(tick < run->recording.length ? tick : run->recording.length));
}

static void act(WatchScene *scene, Intent intent)
{
    Viewer *viewer = scene->viewer;
    const Run *run = viewer->replay->run;

    if (intent == INTENT_LEFT || intent == INTENT_RIGHT) {
        seek(viewer, run_tick(run) +
                         run_ticks_in(run, intent == INTENT_LEFT ? -SEEK_SECONDS : SEEK_SECONDS));
    } else if (intent == INTENT_UP || intent == INTENT_DOWN) {
        viewer->speed = int_clamp(viewer->speed + (intent == INTENT_UP ? 1 : -1), SLOWEST, FASTEST);
    } else if (intent == INTENT_CONFIRM && run_tick(run) == run->recording.length) {
        seek(viewer, 0);
        viewer->paused = false;
    } else if (intent == INTENT_CONFIRM) {
        viewer->paused = !viewer->paused;
    } else if (intent == INTENT_BACK) {
        ui_close(scene->ui);
    }
}

static bool watch_event(void *self, Event event, bool press)
{
    WatchScene *scene = self;
    Viewer *viewer = scene->viewer;
    const Run *run = viewer->replay->run;
    Event left_button = {EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT};
    bool pointing = event.type == EVENT_MOUSE_BUTTON || event.type == EVENT_MOUSE_MOVE;
    int step = (is_key(event, KEY_PERIOD) || is_pad(event, PAD_RIGHT_SHOULDER)) -
               (is_key(event, KEY_COMMA) || is_pad(event, PAD_LEFT_SHOULDER));
    Bar bar = bar_of(scene->ui->picture);

    if (press || pointing || event.type == EVENT_MOUSE_WHEEL) {
        scene->touched_ms = scene->ui->now_ms;
    }
    if (pointing && controls_is_down(&scene->ui->controls, left_button)) {
        if (box_holds(box_inset(bar.upper, -12, -10), event.at)) {
            seek(viewer, (int64_t)run->recording.length * (event.at.x - FIXED(bar.timeline.x)) /
                             FIXED(bar.timeline.width));
        } else if (press) {
            act(scene, INTENT_CONFIRM);
        }
    } else if (event.type == EVENT_MOUSE_WHEEL && event.code != 0) {
        act(scene, event.code > 0 ? INTENT_UP : INTENT_DOWN);
    } else if (press && step != 0) {
        viewer->paused = true;
        seek(viewer, run_tick(run) + step);
    } else if (press) {
        bool pause = event.type == EVENT_KEY && !is_key(event, KEY_ESCAPE) &&
                     controls_is_action(&scene->ui->controls, event, ACTION_PAUSE);
        act(scene, pause ? INTENT_CONFIRM : controls_intent(&scene->ui->controls, event));
    }
    return true;
}

static void watch_tick(void *self)
{
    WatchScene *scene = self;
    Viewer *viewer = scene->viewer;
    Run *run = viewer->replay->run;

    if (run_tick(run) == run->recording.length) {
        viewer->paused = true;
        viewer->ticks++; /* So that --ticks ends the program even past the replay's end. */
    } else if (!viewer->paused) {
        run_replay(run);
        run_take_cues(run, &scene->ui->cues);
        viewer->ticks++;
    }
}

static Text speed_text(const Strings *strings, const Viewer *viewer)
{
    static const char *const SPEEDS[] = {"1/4", "1/2", "1", "2", "4", "8"};

    return text_fill(tr(strings, viewer->paused ? "watch.paused" : "format.times"),
                     (const TextArg[]){{"number", SPEEDS[viewer->speed - SLOWEST]}, {0}});
}

/* Left alone, it shrinks to a line, so as not to hide the ship. */
static void draw_bar_of_replay(const WatchScene *scene, DrawList *list)
{
    const Run *run = scene->viewer->replay->run;
    const Defs *defs = &run->content->defs;
    const Strings *strings = ui_strings(scene->ui);
    const ThemeDef *theme = ui_theme(scene->ui);
    Fixed done = share_of(run_tick(run), run->recording.length);
    Bar bar = bar_of(picture_box(list));
    Text keys = ui_prompt(scene->ui, "watch.keys", "watch.pad");
    TextStyle style = {14, theme->dim, ALIGN_CENTRE, bar.keys.width, .lines = 2};

    if (!scene->viewer->paused && scene->ui->now_ms - scene->touched_ms > BAR_SHOWN_MS) {
        draw_bar(list, cut_bottom(&bar.whole, 3, 0), done, theme->accent);
        return;
    }
    draw_box(list, bar.whole, 0, colour_fade(theme->shade, FIXED_ONE));
    draw_bar(list, bar.timeline, done, theme->accent);
    draw_label(list, cut_left(&bar.upper, 46, 0), (TextStyle){15, theme->text},
               clock_text(strings, defs, run_tick(run)).text);
    draw_label(list, cut_right(&bar.upper, 46, 0), (TextStyle){15, theme->dim, ALIGN_RIGHT},
               clock_text(strings, defs, run->recording.length).text);
    draw_label(list, bar.speed, (TextStyle){16, theme->accent},
               speed_text(strings, scene->viewer).text);
    draw_label(list,
               box_centred(bar.keys, bar.keys.width,
                           draw_text_lines(list, style, keys.text) * draw_text_pitch(style)),
               style, keys.text);
}

static void watch_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    WatchScene *scene = self;
    const Run *run = scene->viewer->replay->run;
    View view = player_view(scene->ui, run->game);

    (void)menu;
    view.tag = tr(view.strings, run->assisted ? "tag.replay_assisted" : "tag.replay");
    draw_game(&view, list, scene->viewer->paused ? FIXED_ONE : blend);
    draw_bar_of_replay(scene, list);
}

static void watch_open(void *self)
{
    WatchScene *scene = self;

    scene->touched_ms = scene->ui->now_ms;
}

static void watch_close(void *self)
{
    WatchScene *scene = self;

    viewer_close(scene->viewer);
    scene->ui->cues.count = 0; /* The replay numbered its sounds in its own way. */
}

const SceneClass WATCH_SCENE = {.event = watch_event,
                                .open = watch_open,
                                .close = watch_close,
                                .tick = watch_tick,
                                .draw = watch_draw};
