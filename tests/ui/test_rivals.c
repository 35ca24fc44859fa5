/* Something to aim for: the rivals, the daily run, the results, and practice's bests. */
#include "game/draw/report.h"
#include "game/rounds.h"
#include "ui/catalogue.h"
#include "ui/rig.h"
#include "ui/session_view.h"

static void finish(Rig *rig)
{
    for (int i = 0; i < 1000 && ui_top(&rig->app->ui) == SCENE_PLAY; i++) {
        rig_ticks(rig, 1);
    }
    rig_ticks(rig, 60);
    assert_int_equal(ui_top(&rig->app->ui), SCENE_ENDING);
}

/* `make rivals-check` flies them all. */
static void the_stock_rivals_are_listed_and_a_watched_one_makes_its_score(void **state)
{
    Rig *rig = *state;

    rig->launch.source.mods.count = 0;
    App *app = rig_start(rig);
    const Rivals *rivals = &app->session.rivals;

    rig_choose(rig, "Scores");
    for (int mode = 0; mode < modes_of_kind(ui_defs(&app->ui), MODE_RUN).count; mode++) {
        if (rivals->table.day == 0 && rivals->count < RIVAL_COUNT) {
            fail_msg("the rivals' scores for %s are out of date; run make rivals",
                     rivals->table.mode);
        }
        rig_tap(rig, KEY_RIGHT);
    }
    for (int i = 0; i < 2; i++) {
        rig_set(rig, "Mode", i == 0 ? "Classic" : "Score attack");
        PilotScoreDef listed = rivals->scores[1];

        assert_true(rig_shows(rig, score_text(ui_strings(&app->ui), listed.score).text));
        rig_choose(rig, "Regular (autopilot)");
        for (int ticks = 0; !app->viewer.replay; ticks++) {
            assert_true(ticks < 100);
            rig_ticks(rig, 1);
        }
        Run *run = app->viewer.replay->run;
        run_seek(run, INT32_MAX);
        assert_int_equal(run_tick(run), listed.ticks);
        assert_int_equal(run->game->play.score, listed.score);
        rig_tap(rig, KEY_ESCAPE);
        rig_ticks(rig, 1);
    }
}

static void a_mods_table_gets_rivals_of_its_own_who_count_in_the_rank(void **state)
{
    Rig *rig = *state;

    rig_edit(rig,
             "scoring: {clear_points: 0}\nstart: {place: [{enemy: rig_target, at: [100, 400]}]}");
    App *app = rig_start(rig);

    rig_choose(rig, "Play");
    assert_false(rig_shows(rig, "(autopilot)"));
    rig_ticks(rig, 200);
    assert_int_equal(app->session.rivals.count, RIVAL_COUNT);
    assert_true(app->session.rivals.scores[RIVAL_COUNT - 1].score > 1400);
    rig_tap(rig, KEY_ENTER);
    rig_tap(rig, KEY_SPACE);
    finish(rig);
    assert_true(session_rank(&app->session) > 1);
    assert_true(rig_shows(rig, "Next to beat: ") && rig_shows(rig, "(autopilot)"));
}

static void a_daily_run_has_the_dates_seed_and_a_table_for_each_day(void **state)
{
    Rig *rig = *state;

    rig_edit(
        rig,
        "modes: {daily: {stages: rig}}\nstart: {place: [{enemy: rig_target, at: [270, 500]}]}");
    for (int32_t date = 20270130; date <= 20270131; date++) {
        rig->launch.date = date;
        App *app = rig_start(rig);

        rig_play_mode(rig, "Daily run");
        assert_int_equal(rig_game(rig)->play.setup.seed, date);
        assert_int_equal(session_view(&app->session).best_score, 0);
        rig_tap(rig, KEY_SPACE);
        rig_ticks(rig, 20);
    }
    rig_start(rig);
    rig_choose(rig, "Scores");
    rig_set(rig, "Mode", "Daily run");
    assert_true(rig_shows(rig, "Table 1 of 2"));
}

static void the_results_account_for_every_point_and_chart_the_best_before(void **state)
{
    Rig *rig = *state;

    rig_edit(rig, "start: {warp: 3}");
    App *app = rig_start(rig);
    const Session *session = &app->session;

    rig_play(rig);
    rig_tap(rig, KEY_SPACE);
    finish(rig);
    const Tally *tally = &rig_game(rig)->play.run_tally;
    assert_true(tally->points[POINTS_KILLS] == 700 && tally->points[POINTS_WARP] == 1400);
    assert_true(rig_shows(rig, "Kills (1)") && rig_shows(rig, "1 400") &&
                rig_shows(rig, "Hold Left Shift"));
    assert_false(rig_shows(rig, "Your best before"));

    rig_tap(rig, KEY_R);
    finish(rig);
    const ChartSample *last = &session->chart.samples[session->chart.count - 1];
    assert_true(last->count == 0 && last->deaths == 1 && session->chart.samples[1].warp == 3);
    assert_int_equal(session->ghost.chart.samples[session->ghost.chart.count - 1].count, 2100);
    assert_true(rig_shows(rig, "Your best before") && rig_shows(rig, "Best: 2 100"));
}

static void a_grade_rises_with_staying_alive_warp_and_medals(void **state)
{
    Tally tally = {.deaths = 2, .ticks = 100, .warp_sum = 100, .points = {[POINTS_KILLS] = 1000}};

    rig_start(*state);
    rig_play(*state);
    const Game *game = rig_game(*state);

    assert_int_equal(report_grade(game, &tally), GRADE_D);
    tally.deaths = 0;
    assert_int_equal(report_grade(game, &tally), GRADE_C);
    tally.warp_sum = 300;
    assert_int_equal(report_grade(game, &tally), GRADE_B);
    tally.points[POINTS_MEDALS] = 1000;
    assert_int_equal(report_grade(game, &tally), GRADE_A);
    tally.points[POINTS_MEDALS] = 9000;
    assert_int_equal(report_grade(game, &tally), GRADE_S);
}

static void the_first_high_score_asks_for_a_name_and_r_still_retries(void **state)
{
    Rig *rig = *state;

    rig_edit(rig, "modes: {brief: {title: Brief, stages: rig}}");
    App *app = rig_start(rig);

    rig_play_mode(rig, "Brief");
    for (int run = 0; run < 2; run++) {
        rig_tap(rig, KEY_SPACE);
        finish(rig);
        assert_int_equal(rig_shows(rig, "Your name?"), run == 0);
        assert_int_equal(strstr(app->ui.menu.rows[app->ui.menu.chosen].label, "name") != NULL,
                         run == 0);
        rig_tap(rig, run == 0 ? KEY_R : KEY_ENTER);
        assert_int_equal(ui_top(&app->ui), SCENE_PLAY);
    }
}

static void practice_sets_the_loadout_and_keeps_a_phases_best(void **state)
{
    Rig *rig = *state;

    rig_edit(rig, "modes: {duel: {title: Duel, order: 0, stages: duel, offers: [arc]}}\n"
                  "stages: {duel: {title: Duel, waves: {name: a, ticks: 1}, boss: duel}}\n"
                  "pacing: {warning: 1}\n"
                  "bosses: {duel: {title: B, at: [270, 500], phases: {name: b, title: Opening, "
                  "enemy: rig_target}}}");
    App *app = rig_start(rig);

    for (int wait = 60; wait >= 20; wait -= 40) {
        rig_choose(rig, "Practice");
        rig_set(rig, "Ship", "Wasp");
        rig_set(rig, "Round in slot 1", "Arc");
        rig_set(rig, "Warp level", "3");
        rig_set(rig, "Ships", "5");
        rig_tap(rig, KEY_ENTER);

        const Game *game = rig_game(rig);
        assert_string_equal(game_ship_type(game)->name, "wasp");
        assert_string_equal(slot_round(game, 0, 0)->name, "arc");
        assert_true(game->play.warp == 3 && game->play.lives == 5 && !app->session.ranked);
        rig_ticks(rig, wait);
        rig_tap(rig, KEY_SPACE);
        rig_ticks(rig, 20);
        assert_true(rig_shows(rig, "A new best at Opening"));
        assert_in_range(app->profile.scoreboard.bests.items[0].result, wait, wait + 10);
        app = rig_start(rig);
    }
    rig_choose(rig, "Practice");
    assert_true(rig_shows(rig, "Opening") && rig_shows(rig, "Best: 0."));
    app_drop(app, rig_path(rig, "replays/last.replay"));
    assert_int_equal(app->viewer.replay->run->game->play.lives, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_stock_rivals_are_listed_and_a_watched_one_makes_its_score),
        RIG_TEST(a_mods_table_gets_rivals_of_its_own_who_count_in_the_rank),
        RIG_TEST(a_daily_run_has_the_dates_seed_and_a_table_for_each_day),
        RIG_TEST(the_results_account_for_every_point_and_chart_the_best_before),
        RIG_TEST(a_grade_rises_with_staying_alive_warp_and_medals),
        RIG_TEST(the_first_high_score_asks_for_a_name_and_r_still_retries),
        RIG_TEST(practice_sets_the_loadout_and_keeps_a_phases_best),
    };
    return cmocka_run_group_tests_name("rivals", tests, NULL, NULL);
}
