#include "ui/scenes/ending.h"

#include "game/mission.h"
#include "ui/press_guard.h"
#include "ui/scenes/common.h"
#include "ui/scenes/results.h"

enum { GHOST_TICKS_AT_A_TIME = 600, SETTLING_TICKS = 90 };

typedef struct {
    Box caption, results, buttons;
    int lines; /* Of buttons. */
} EndingBoxes;

static EndingBoxes ending_boxes(Box picture)
{
    PageBoxes page = page_boxes(picture);
    EndingBoxes boxes = {.results = page.body, .lines = page.tall ? 2 : 1};

    if (page.tall) {
        boxes.caption = (Box){page.body.x, page.body.y - 12, page.body.width, 22};
        cut_top(&boxes.results, 16, 0);
    } else {
        boxes.caption = box_column(page.header, 1, 2, 0);
    }
    boxes.buttons = cut_bottom(&boxes.results, page.tall ? 108 : 60, page.tall ? 10 : PAGE_GAP);
    return boxes;
}

static void use_continue(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    if (scene->asks_name) { /* The run is not over after all. */
        scene->session->profile->settings.name_asked = false;
    }
    scene->session->wants_continue = true;
    ui_close(scene->ui);
}

static void retry(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    session_retry(scene->session);
    show_run(scene->ui, scene->session);
}

/* NULL after the last. */
static const ModeDef *next_mission(const EndingScene *scene)
{
    ModeList missions = modes_of_kind(ui_defs(scene->ui), MODE_MISSION);
    int next = mode_place(&missions, scene->session->request.mode, missions.count) + 1;

    return next < missions.count ? missions.items[next] : NULL;
}

static void go_on(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    start_mode(scene->ui, scene->session, next_mission(scene));
}

static void train(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    start_training(scene->ui, scene->session);
}

static void leave(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    show_run_menu(scene->ui, scene->session);
}

static const char *headline_key(const Game *game)
{
    const ModeDef *mode = game_mode(game);

    if (is_mission(game)) {
        bool finished = game->play.result == RESULT_CLEARED && mission_result(game) > 0;

        return goal_trophy(&mode->goal, mission_result(game)) > TROPHY_NONE ? "ending.complete"
               : finished                                                   ? "ending.no_trophy"
                                                                            : "ending.failed";
    }
    return game->play.result != RESULT_CLEARED ? "ending.game_over"
           : mode->time_limit > 0              ? "ending.time_up"
                                               : "ending.all_clear";
}

static void sign(void *self, int unused)
{
    EndingScene *scene = self;

    (void)unused;
    scene->asks_name = false;
    ui_open(scene->ui, SCENE_NAME);
}

static void add_signing(const EndingScene *scene, Menu *menu)
{
    const Session *session = scene->session;
    Row *row = menu_action(menu, scene->asks_name ? "ending.ask_name" : "ending.sign", sign, 0);

    row->alarm = scene->asks_name;
    row_set_value(row,
                  TR_WITH(menu->strings, "ending.rank", {"rank", .number = session_rank(session)},
                          {"name", session->score.name}));
}

/* Each line is filled, so the last may have fewer and wider buttons. */
static void place_buttons(Menu *menu, const EndingBoxes *boxes)
{
    int gap = boxes->lines > 1 ? 8 : PAGE_GAP;
    int columns = (menu->count + boxes->lines - 1) / boxes->lines;

    for (int i = 0; i < menu->count; i++) {
        Box line = box_row(boxes->buttons, i / columns, boxes->lines, gap);
        int count = int_min(columns, menu->count - i / columns * columns);

        page_place(&menu->rows[i], ROW_BUTTON, box_column(line, i % columns, count, gap));
    }
    menu->columns = columns;
    menu->cells = boxes->lines > 1 ? menu->count : 0;
}

static void ending_build(void *self, Menu *menu)
{
    EndingScene *scene = self;
    const Session *session = scene->session;
    const Game *game = session->run->game;
    const Strings *strings = menu->strings;
    EndingBoxes boxes = ending_boxes(menu->picture);
    int continues = game_mode(game)->continues - game->play.continues_used;

    page_begin(menu, headline_key(game));
    menu->title_end = boxes.lines > 1 ? boxes.results.x + boxes.results.width : boxes.caption.x;
    if (game_can_continue(game)) {
        row_set_value(
            menu_action(menu, "ending.continue", use_continue, 0),
            TR_COUNT(strings, "ending.continues_left", continues, {"count", .number = continues}));
    }
    row_set_value(menu_action(menu, "menu.retry", retry, 0),
                  ui_prompt(scene->ui, "ending.retry_keys", "ending.retry_pad").text);
    if (is_mission(game) && next_mission(scene)) {
        row_set_value(menu_action(menu, "ending.next_mission", go_on, 0),
                      tr_data(strings, next_mission(scene)->title));
    }
    if (session_rank(session) > 0) {
        add_signing(scene, menu);
    }
    if (!(settings_learnt(scene->ui->settings) >> MEASURE_RECALLS & 1) && !is_mission(game) &&
        mode_of_kind(game->defs, MODE_TRAINING) && !game_mode(game)->mod[0]) {
        menu_action(menu, "menu.training", train, 0);
    }
    menu_action(menu, run_menu_key(session), leave, 0);
    menu_link(menu, "ending.leave", SCENE_TITLE);
    place_buttons(menu, &boxes);
}

/* Someone who taps through the flight home is still tapping when the results come up. */
static bool is_stray_tap(const EndingScene *scene, Event press)
{
    return scene->told_story && scene->shown_ticks < SETTLING_TICKS &&
           (press.type == EVENT_MOUSE_BUTTON ||
            controls_intent(&scene->ui->controls, press) >= INTENT_CONFIRM);
}

static bool ending_event(void *self, Event event, bool press)
{
    EndingScene *scene = self;

    if (press && is_stray_tap(scene, event)) {
        press_guard_shun(&scene->ui->controls, event, scene->ui->input_ms);
        return true;
    }
    return retry_on_key(scene->ui, scene->session, event, press) ||
           (press && is_fire_key(scene->ui, event));
}

static void ending_back(void *self)
{
    EndingScene *scene = self;

    if (is_mission(scene->session->run->game)) {
        leave(scene, 0);
    } else {
        ui_open(scene->ui, SCENE_TITLE);
    }
}

/* Rewinding can still undo the end. */
static void ending_tick(void *self)
{
    EndingScene *scene = self;
    Session *session = scene->session;

    session_wait(session);
    scene->shown_ticks++;
    if (session->ranked && !is_mission(session->run->game)) {
        rivals_work(&session->rivals, scene->ui->content);
    }
    ghost_follow(&session->ghost, INT32_MAX, GHOST_TICKS_AT_A_TIME);
    if (session->run->game->play.result == RESULT_PLAYING) {
        ui_close(scene->ui);
    }
}

/* The first high score asks for a name, and unless there is a continue starts on that button.
 * Retry is still one key. */
static void ask_name_once(EndingScene *scene)
{
    Settings *settings = &scene->session->profile->settings;

    scene->asks_name = !settings->name_asked && session_rank(scene->session) > 0;
    if (scene->asks_name) {
        settings->name_asked = true;
        profile_save_settings(scene->session->profile, &scene->ui->problems);
        ui_put_cursor(scene->ui, game_can_continue(scene->session->run->game) ? 0 : 1);
    }
}

static void ending_open(void *self)
{
    EndingScene *scene = self;

    scene->shown_ticks = 0;
    ghost_load(&scene->session->ghost, scene->session->profile->folder);
    ask_name_once(scene);
    scene->told_story = homecoming_ending(scene->session->run->game) != NULL;
    if (scene->told_story) {
        ui_open(scene->ui, SCENE_HOMECOMING);
    }
}

static void ending_draw(void *self, DrawList *list, Fixed blend, const Menu *menu)
{
    const EndingScene *scene = self;
    const ThemeDef *theme = ui_theme(scene->ui);
    EndingBoxes boxes = ending_boxes(menu->picture);

    (void)blend;
    if (draw_page_sky(scene->ui, list, menu)) {
        results_draw(scene->session, list, boxes.results, scene->shown_ticks);
        draw_label(list, boxes.caption,
                   boxes.lines > 1 ? (TextStyle){17, theme->dim}
                                   : (TextStyle){20, theme->dim, ALIGN_RIGHT},
                   results_caption(scene->session).text);
    }
}

const SceneClass ENDING_SCENE = {ending_build,        ending_event,        .back = ending_back,
                                 .open = ending_open, .tick = ending_tick, .draw = ending_draw};
