/* The tour's stops in a run, and after one. What would take long to fly is set in the state. */
#include "game/radio.h"
#include "game/warp.h"
#include "io/text.h"
#include "layout/tour.h"
#include "ui/scenes/common.h"

enum { TITLE_TICKS = 30, RESULTS_TICKS = 90, LONGEST_FLIGHT = 8000, HIGH_SCORE = 123456780 };

static Game *game_of(const Tour *tour)
{
    return tour->app->session.run->game;
}

static const ModeDef *mode_named(const Tour *tour, const char *name)
{
    return defs_mode(ui_defs(&tour->app->ui), name);
}

/* The run before is dropped, as saving its replay would take longer than all the drawing. */
static void start(Tour *tour, RunRequest request, int ticks)
{
    run_free(tour->app->session.run);
    tour->app->session.run = NULL;
    start_run(&tour->app->ui, &tour->app->session, request);
    rig_ticks(tour->rig, ticks);
}

static RunRequest request_at(const ModeDef *mode, int stage, int step)
{
    RunRequest request = request_of_mode(mode);

    request.stage = stage + 1;
    request.invincible = true;
    text_copy(request.wave, sizeof request.wave, stage_step_name(mode_stage(mode, stage), step));
    return request;
}

/* An autopilot flies, as the player, until `act` begins or the run is over. */
static void fly_until(Tour *tour, PilotKind pilot, int act, bool weaken_boss)
{
    Session *session = &tour->app->session;
    Game *game = game_of(tour);

    autopilot_start(&session->autopilot, pilot, 1);
    for (int ticks = 0; game->play.director.act != act && ui_top(&tour->app->ui) == SCENE_PLAY;
         ticks++) {
        assert_true(ticks < LONGEST_FLIGHT);
        if (weaken_boss && game->play.director.act == ACT_BOSS) {
            Enemy *boss = &game->data[game->play.director.boss.channel].enemy;
            boss->health = int_min(boss->health, 1);
        }
        rig_ticks(tour->rig, 1);
    }
    session->autopilot.kind = PILOT_NONE;
}

static void fly_to_the_end(Tour *tour, PilotKind pilot)
{
    fly_until(tour, pilot, -1, true);
    rig_ticks(tour->rig, RESULTS_TICKS);
}

/* The coach's words change as the pairs lodge and ripen. */
static void see_coach(Tour *tour, const char *name)
{
    rig_send(tour->rig, EVENT_KEY, KEY_LEFT_SHIFT, FIXED_ONE);
    rig_send(tour->rig, EVENT_KEY, KEY_SPACE, FIXED_ONE);
    for (int i = 0; i < 6; i++) {
        rig_ticks(tour->rig, TITLE_TICKS);
        tour_variant(tour, name);
    }
    tour_stop(tour, "lesson-let-go");
    rig_send(tour->rig, EVENT_KEY, KEY_LEFT_SHIFT, 0);
    rig_send(tour->rig, EVENT_KEY, KEY_SPACE, 0);
}

static void see_lessons(Tour *tour)
{
    const ModeDef *training = mode_of_kind(ui_defs(&tour->app->ui), MODE_TRAINING);
    const StageDef *stage = mode_stage(training, 0);

    for (int step = 0; step < stage->waves.count; step++) {
        const char *name = stage_step_name(stage, step);

        start(tour, request_at(training, 0, step), RESULTS_TICKS);
        tour->visit(tour->self, name, stage->waves.items[step].needs == 0);
        tour_on_pad(tour, name);
        if (stage->waves.items[step].teaches == MEASURE_FULL_RECALLS) {
            see_coach(tour, name);
        }
    }
    ui_open(&tour->app->ui, SCENE_PAUSE);
    tour_rows(tour, "pause-in-training");
}

/* Puts each line of one step on the air. */
static void see_radio(Tour *tour, int stage, int step)
{
    Game *game = game_of(tour);

    game->staging.air_ticks = TITLE_TICKS;
    for (int line = 0;; line++) {
        game->staging.calls[0] = (RadioCall){stage, step, line};
        if (!radio_line(game)) {
            break;
        }
        tour->visit(tour->self, "radio", stage + step + line > 0);
    }
    game->staging.air_ticks = 0;
}

/* Each stage's title, each prompt, each phase and each line on the radio. */
static void see_story(Tour *tour)
{
    const ModeDef *mode = mode_named(tour, FIRST_MODE);

    for (int number = 0; number < mode_stage_count(mode); number++) {
        const StageDef *stage = mode_stage(mode, number);

        for (int step = 0; step < stage_step_count(stage); step++) {
            bool phase = step >= stage->waves.count;

            if (step == 0 || phase || stage->waves.items[step].prompt[0]) {
                start(tour, request_at(mode, number, step), TITLE_TICKS);
                tour_variant(tour, stage_step_name(stage, step));
            }
            if (phase && game_of(tour)->play.director.act == ACT_WARNING) {
                tour->visit(tour->self, "warning", number > 0 || step > stage->waves.count);
                game_of(tour)->play.director.step_ticks = game_of(tour)->defs->pacing.warning;
                rig_ticks(tour->rig, TITLE_TICKS);
                tour_variant(tour, stage_step_name(stage, step));
            }
            see_radio(tour, number, step);
        }
        see_radio(tour, number, stage_step_count(stage));
    }
}

static void see_drive(Tour *tour)
{
    Game *game = game_of(tour);
    PlayState before = game->play;

    for (game->play.warp = 1; game->play.warp <= warp_def(game)->levels.count; game->play.warp++) {
        game->play.charge = 0;
        game->play.drive_ready = game->play.last_resort = false;
        tour_variant(tour, "drive-empty");
        game->play.charge = warp_level(game)->charge;
        game->play.drive_ready = true;
        tour_variant(tour, "drive-full");
    }
    game->play.warp--;
    game->play.overdrive = TITLE_TICKS;
    game->play.score = HIGH_SCORE;
    game->play.chain = 999;
    game->play.lives = 12;
    tour_stop(tour, "overdrive");
    game->play = before;
}

static void see_hud(Tour *tour)
{
    Ui *ui = &tour->app->ui;
    Session *session = &tour->app->session;
    ShipList ships = ships_in_order(ui_defs(ui));

    start(tour, request_default(), RESULTS_TICKS);
    tour_stop(tour, "play");
    tour_on_pad(tour, "play");
    tour->app->profile.settings.mouse_steering = true;
    tour_variant(tour, "play-with-the-mouse");
    tour->app->profile.settings.mouse_steering = false;
    see_drive(tour);
    session->run->assisted = true;
    tour_variant(tour, "assisted");
    session->rewinding = true;
    tour_variant(tour, "rewinding");
    session->rewinding = false;
    session->autopilot.kind = PILOT_ACE;
    tour_variant(tour, "autopilot");
    session->autopilot.kind = PILOT_NONE;
    ui_open(ui, SCENE_PAUSE);
    tour_stop(tour, "pause");
    tour->app->launch.source.mods.count++; /* It then offers the workbench. */
    tour_variant_rows(tour, "pause");
    tour->app->launch.source.mods.count--;
    ui_open(ui, SCENE_ACCESSIBILITY);
    tour_stop(tour, "options-over-play");

    for (int i = 0; i < ships.count; i++) {
        RunRequest request = request_default();

        request.players = 2;
        text_copy(request.ship, sizeof request.ship, ships.items[i]->name);
        start(tour, request, RESULTS_TICKS);
        tour->visit(tour->self, "two-players", i > 0);
    }
    rig_tap(tour->rig, KEY_F2);
    rig_ticks(tour->rig, 1);
    tour_stop(tour, "workbench");
    ui_open(ui, SCENE_PAUSE);
    tour_variant(tour, "pause-in-the-workbench");
    ui_close(ui);
    workbench_set_range(&tour->app->workbench, (Range){"", FIXED_ONE / 2, true});
    tour_variant(tour, "workbench-range");
    workbench_toggle(&tour->app->workbench);
    ui_open(ui, SCENE_TITLE);
    rig_ticks(tour->rig, 1);
}

static void see_choice(Tour *tour)
{
    Game *game = game_of(tour);
    Choice *choice = &game->play.choice;
    const ModeDef *mode = game_mode(game);

    tour_stop(tour, "choice-of-round");
    for (int i = 0; i < mode->offers.count; i++) {
        choice->offers[i % OFFER_COUNT] = INDEX_OF(game->defs->warheads, mode->offers.items[i]);
        choice->choosers[0] = (Chooser){i % OFFER_COUNT + 1, 1};
        game->play.builds[0].rounds[i % 4] = choice->offers[i % OFFER_COUNT] + 1;
        tour->visit(tour->self, "choice-of-slot", i > 0);
    }
}

static void see_end_of_stage(Tour *tour)
{
    const ModeDef *mode = mode_named(tour, FIRST_MODE);
    const StageDef *stage = mode_stage(mode, 0);

    start(tour, request_at(mode, 0, stage_step_count(stage) - 1), 1);
    fly_until(tour, PILOT_NONE, ACT_BOSS, false);
    rig_ticks(tour->rig, RESULTS_TICKS);
    tour_stop(tour, "boss");
    game_of(tour)->play.director.step_ticks = current_phase(game_of(tour))->ticks - RESULTS_TICKS;
    tour_variant(tour, "boss-past-par");
    game_of(tour)->play.director.step_ticks = RESULTS_TICKS;
    fly_until(tour, PILOT_ACE, ACT_RESULTS, true);
    rig_ticks(tour->rig, RESULTS_TICKS);
    tour_stop(tour, "stage-clear");
    game_of(tour)->play.director.boss_escaped = true;
    tour_variant(tour, "boss-escaped");
    game_of(tour)->play.director.boss_escaped = false;
    fly_until(tour, PILOT_NONE, ACT_CHOICE, false);
    rig_ticks(tour->rig, TITLE_TICKS);
    see_choice(tour);
}

static void see_missions(Tour *tour)
{
    ModeList missions = modes_of_kind(ui_defs(&tour->app->ui), MODE_MISSION);
    RunRequest first = request_of_mode(missions.items[0]);

    for (int i = 0; i < missions.count; i++) {
        start(tour, request_of_mode(missions.items[i]), TITLE_TICKS);
        tour->visit(tour->self, "mission", i != 2);
        game_of(tour)->play.result = RESULT_GAME_OVER;
        ui_open(&tour->app->ui, SCENE_ENDING);
        tour->app->scenes.ending.shown_ticks = RESULTS_TICKS;
        tour->visit(tour->self, "mission-failed", i != 2);
    }
    start(tour, first, 1);
    fly_to_the_end(tour, PILOT_NOVICE);
    tour_rows(tour, "mission-complete");
    tour->app->session.run->assisted = true;
    game_of(tour)->play.run_tally.ticks = game_mode(game_of(tour))->goal.silver;
    tour_variant(tour, "mission-assisted");
    game_of(tour)->play.run_tally.ticks = 2 * game_mode(game_of(tour))->goal.bronze;
    tour_variant(tour, "mission-with-no-trophy");
    start(tour, first, RESULTS_TICKS);
    tour_stop(tour, "mission-against-a-best");
    start(tour, first, 1);
    fly_to_the_end(tour, PILOT_ACE);
    tour_stop(tour, "mission-new-best");
}

static void see_replay(Tour *tour)
{
    App *app = tour->app;

    ui_open(&app->ui, SCENE_TITLE);
    show_saved_replay(&app->ui, &app->viewer, &app->profile, LAST_REPLAY);
    rig_ticks(tour->rig, 4 * RESULTS_TICKS);
    tour_variant(tour, "replay");
    app->viewer.paused = app->viewer.replay->run->assisted = true;
    tour_stop(tour, "replay-paused");
    tour_on_pad(tour, "replay-paused");
}

static void see_game_over(Tour *tour, const char *mode, const char *name)
{
    RunRequest request = request_of_mode(mode_named(tour, mode));

    start(tour, request, 1);
    game_of(tour)->play.lives = 1;
    game_of(tour)->play.score = 12340;
    rig_send(tour->rig, EVENT_KEY, KEY_UP, FIXED_ONE);
    fly_to_the_end(tour, PILOT_NONE);
    rig_send(tour->rig, EVENT_KEY, KEY_UP, 0);
    tour_rows(tour, name);
}

/* Each tally is weakest at something else, and so gets another tip. */
static void see_tips(Tour *tour)
{
    Tally *tally = &game_of(tour)->play.run_tally;
    const Tally tallies[] = {
        {.ticks = 600, .warp_sum = 2400},
        {.ticks = 600, .warp_sum = 2400, .recalls = 9},
        {.ticks = 600, .warp_sum = 600, .points[POINTS_MEDALS] = HIGH_SCORE},
        {.ticks = 600, .warp_sum = 600, .points[POINTS_MEDALS] = HIGH_SCORE, .climbs = 9},
        {.ticks = 600, .warp_sum = 2400, .points[POINTS_MEDALS] = HIGH_SCORE, .deaths = 12},
        {.ticks = 600,
         .warp_sum = 2400,
         .points[POINTS_MEDALS] = HIGH_SCORE,
         .kills = 2345,
         .close_kills = 1234,
         .best_chain = 999,
         .recalls = 234,
         .medals = 23456}};

    for (int i = 0; i < COUNT_OF(tallies); i++) {
        *tally = tallies[i];
        tour_variant(tour, "tip");
    }
}

static void see_homecoming(Tour *tour, bool escaped)
{
    EndingScene *scene = &tour->app->scenes.ending;
    int stops = 0;

    game_of(tour)->play.director.boss_escaped = escaped;
    while (ui_top(&tour->app->ui) == SCENE_HOMECOMING) {
        static const char *const NAMES[] = {"ending-lines", "ending-roll", "ending-arrival"};

        if (scene->part_ticks % 220 == 110 && !(escaped && scene->part == HOMECOMING_ROLL)) {
            bool chosen = scene->part_ticks == (scene->part == HOMECOMING_LINES ? 110 : 770);
            tour->visit(tour->self, NAMES[scene->part], escaped || !chosen);
            stops++;
        }
        rig_ticks(tour->rig, 1);
    }
    assert_true(stops > 0);
}

static void see_all_clear(Tour *tour)
{
    const ModeDef *mode = mode_named(tour, FIRST_MODE);
    int last = mode_stage_count(mode) - 1;

    start(tour, request_at(mode, last, stage_step_count(mode_stage(mode, last)) - 1), 1);
    tour->app->session.ranked = true;
    game_of(tour)->play.score = HIGH_SCORE;
    fly_until(tour, PILOT_ACE, -1, true);
    see_homecoming(tour, false);
    rig_ticks(tour->rig, RESULTS_TICKS);
    tour_rows(tour, "all-clear");
    ui_open(&tour->app->ui, SCENE_HOMECOMING);
    see_homecoming(tour, true);
}

/* Those that bring a mod come last, as they load other content. */
static void see_other_modes(Tour *tour)
{
    for (int i = 1; i < modes_of_kind(ui_defs(&tour->app->ui), MODE_RUN).count; i++) {
        RunRequest request =
            request_of_mode(modes_of_kind(ui_defs(&tour->app->ui), MODE_RUN).items[i]);

        request.seed = 99999;
        start(tour, request, RESULTS_TICKS);
        tour->visit(tour->self, request.mode, !game_mode(game_of(tour))->mod[0]);
        game_of(tour)->play.result = RESULT_CLEARED;
        ui_open(&tour->app->ui, SCENE_ENDING);
        tour->app->scenes.ending.shown_ticks = RESULTS_TICKS;
        tour_variant(tour, "results-of-another-mode");
        ui_open(&tour->app->ui, SCENE_TITLE);
    }
}

void tour_play(Tour *tour)
{
    App *app = tour->app;

    see_lessons(tour);
    see_hud(tour);
    see_story(tour);
    see_end_of_stage(tour);
    see_missions(tour);
    see_replay(tour);
    see_game_over(tour, FIRST_MODE, "game-over");
    see_tips(tour);
    ui_open(&app->ui, SCENE_NAME);
    text_copy(app->scenes.name.name, sizeof app->scenes.name.name, TOUR_LONGEST_NAME);
    tour_rows(tour, "name");

    app->profile.settings.learnt.items[0] = MEASURE_RECALLS;
    app->profile.settings.learnt.count = 1;
    start(tour, request_default(), 1);
    tour_stop(tour, "scores-to-beat");
    app->session.ranked = false;
    tour_stop(tour, "this-run");
    see_all_clear(tour);
    see_other_modes(tour);
}
