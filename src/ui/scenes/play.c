#include "ui/scenes/play.h"

#include "game/draw/draw_game.h"
#include "ui/scenes/common.h"
#include "ui/session_view.h"

static bool asks_for_pause(const Ui *ui, Event event, bool press)
{
    return press &&
           (is_key(event, KEY_ESCAPE) || controls_is_action(&ui->controls, event, ACTION_PAUSE));
}

static bool is_training(const Session *session)
{
    return game_mode(session->run->game)->kind == MODE_TRAINING;
}

static bool asks_to_skip(const Ui *ui, Event event, bool press)
{
    bool bound = false;

    for (Action action = 0; action < ACTION_COUNT; action++) {
        bound = bound || controls_is_action(&ui->controls, event, action);
    }
    return press && !bound && (is_key(event, KEY_ENTER) || is_pad(event, PAD_BACK));
}

static bool play_event(void *self, Event event, bool press)
{
    PlayScene *scene = self;
    bool interrupted =
        event.type == EVENT_PAD_LOST ||
        (event.type == EVENT_FOCUS_LOST && !workbench_plays_unfocused(scene->workbench));

    if (asks_for_pause(scene->ui, event, press) ||
        (interrupted && scene->session->autopilot.kind == PILOT_NONE)) {
        ui_open(scene->ui, SCENE_PAUSE);
    } else if (is_training(scene->session) && asks_to_skip(scene->ui, event, press)) {
        show_run_menu(scene->ui, scene->session);
        return true;
    } else if (press) {
        workbench_press(scene->workbench, event);
    }
    if (!scene->session->run) {
        ui_open(scene->ui, SCENE_TITLE);
    }
    return true;
}

static void play_tick(void *self)
{
    PlayScene *scene = self;

    if (!workbench_lets_tick(scene->workbench)) {
        return;
    }
    session_tick(scene->session);
    workbench_after_tick(scene->workbench);

    const Run *run = scene->session->run;
    if (!run) {
        ui_open(scene->ui, SCENE_TITLE);
    } else if (is_training(scene->session) && run->game->play.result == RESULT_CLEARED) {
        show_run_menu(scene->ui, scene->session);
    } else if (run->game->scenery.ended_ticks >= run_ticks_in(run, 1)) {
        ui_open(scene->ui, SCENE_ENDING); /* After a second, so that the last explosion shows. */
    }
}

/* A wide menu lies across the HUD too, whose text would run into its own. */
static void dim_for_menu(const Ui *ui, DrawList *list, const Menu *menu)
{
    Colour shade = ui_theme(ui)->shade;

    if (!ui->overlay) {
        draw_box(list, field_box(ui->picture), 0, colour_fade(shade, FIXED_ONE / 2));
    }
    if (menu->width > FIELD_WIDTH) {
        draw_box(list, ui->picture, 0, colour_fade(shade, FIXED_ONE * 4 / 5));
    }
}

static void play_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    PlayScene *scene = self;
    const Session *session = scene->session;
    View view = session_view(session);
    bool still = menu || session->rewinding || scene->workbench->paused;

    view.hit_boxes = view.paths = scene->workbench->hit_boxes;
    view.banners = !menu;
    draw_game(&view, list, still ? FIXED_ONE : blend);
    workbench_draw(scene->workbench, list);
    if (menu) {
        dim_for_menu(scene->ui, list, menu);
    }
}

const SceneClass PLAY_SCENE = {
    .event = play_event, .tick = play_tick, .draw = play_draw, .root = true, .flying = true};

static void retry(void *self, int unused)
{
    PlayScene *scene = self;

    (void)unused;
    session_retry(scene->session);
    show_run(scene->ui, scene->session);
}

static void leave(void *self, int unused)
{
    PlayScene *scene = self;

    (void)unused;
    show_run_menu(scene->ui, scene->session);
}

static void toggle_workbench(void *self, int unused)
{
    PlayScene *scene = self;

    (void)unused;
    workbench_toggle(scene->workbench);
    show_run(scene->ui, scene->session);
}

static void pause_build(void *self, Menu *menu)
{
    PlayScene *scene = self;

    menu_begin(menu, MENU_NARROW, "pause.title");
    menu_close(menu, "pause.resume");
    scene->retry_help = ui_prompt(scene->ui, "pause.retry_keys", "pause.retry_pad");
    menu_action(menu, "menu.retry", retry, 0)->help = scene->retry_help.text;
    menu_link(menu, "menu.options", SCENE_OPTIONS);
    menu_link(menu, "menu.how_to_play", SCENE_HELP);
    if (scene->session->workbench) {
        menu_action(menu, "pause.close_workbench", toggle_workbench, 0);
    } else if (scene->session->launch->source.mods.count > 0) { /* As a mod's maker starts it. */
        menu_action(menu, "pause.workbench", toggle_workbench, 0);
    }
    menu_action(menu, is_training(scene->session) ? "pause.skip" : run_menu_key(scene->session),
                leave, 0)
        ->help = tr(menu->strings, "pause.ends_run");
    menu_link(menu, "pause.quit", SCENE_TITLE);
}

static bool pause_event(void *self, Event event, bool press)
{
    PlayScene *scene = self;

    if (asks_for_pause(scene->ui, event, press)) {
        ui_close(scene->ui);
        return true;
    }
    return retry_on_key(scene->ui, scene->session, event, press);
}

const SceneClass PAUSE_SCENE = {pause_build, pause_event};
