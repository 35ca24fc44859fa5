/* Missions: their rules, their trophies and ghosts, and the proof of each stock gold. */
#include "game/mission.h"
#include "game/players.h"
#include "missions/proof.h"
#include "ui/catalogue.h"
#include "ui/rig.h"
#include "ui/session_view.h"

/* Three targets stand in the line of fire. */
#define MISSION(keys)                                                                \
    "modes: {aim: {kind: mission, order: 0, title: Aim, stages: range, " keys "}}\n" \
    "stages: {range: {title: Range, waves: {name: w, ticks: 200, rest: true,\n"      \
    "  spawns: {enemy: rig_target, at: [270, 200], step: [0, 100], count: 3, gap: 0}}}}\n"
#define KILLS "goal: {count: kills, bronze: 1, silver: 2, gold: 3}"

static App *start_mission(Rig *rig, const char *data)
{
    rig_edit(rig, data);
    rig_start(rig);
    rig_choose(rig, "Missions");
    rig_choose(rig, "Aim");
    return rig->app;
}

static void shoot_and_finish(Rig *rig, int shots)
{
    for (int i = 0; i < shots; i++) {
        rig_tap(rig, KEY_SPACE);
        rig_ticks(rig, 30);
    }
    for (int i = 0; i < 400 && ui_top(&rig->app->ui) == SCENE_PLAY; i++) {
        rig_ticks(rig, 1);
    }
    rig_ticks(rig, 60);
    assert_int_equal(ui_top(&rig->app->ui), SCENE_ENDING);
}

static void every_stock_gold_is_won_by_its_recorded_run(void **state)
{
    Problems problems = {0};
    Content *content = content_load(&(ContentSource){"assets"}, &problems);

    (void)state;
    assert_non_null(content);
    ModeList missions = modes_of_kind(&content->defs, MODE_MISSION);

    assert_true(missions.count >= 20);
    for (int i = 0; i < missions.count; i++) {
        const ModeDef *mission = missions.items[i];
        RunRequest request = request_of_mode(mission);
        Setup setup;

        assert_true(setup_resolve(&content->defs, &request, &setup, "test", &problems));
        Run *run = run_new(content, setup);
        if (!proof_play(run, &problems) || run->game->play.result == RESULT_PLAYING ||
            goal_trophy(&mission->goal, mission_result(run->game)) != TROPHY_GOLD) {
            fail_msg("the recorded run of %s takes no gold; run make rivals", mission->name);
        }
        run_free(run);
    }
    content_free(content);
}

static void a_mission_that_is_finished_below_bronze_has_not_failed(void **state)
{
    Rig *rig = *state;

    start_mission(rig, MISSION("goal: {count: kills, bronze: 2, silver: 3, gold: 4}"));
    shoot_and_finish(rig, 1);
    assert_true(rig_shows(rig, "NO TROPHY YET") && rig_shows(rig, "Bronze takes 2"));
}

static void a_trophy_is_kept_and_only_a_better_run_replaces_it(void **state)
{
    Rig *rig = *state;
    App *app = start_mission(rig, MISSION(KILLS));

    shoot_and_finish(rig, 2);
    assert_true(rig_shows(rig, "MISSION COMPLETE") && rig_shows(rig, "New best!") &&
                rig_shows(rig, "Gold takes 3"));
    assert_non_null(strstr(rig_read(rig, rig_path(rig, "bests.yaml")), "trophy: silver"));
    rig_tap(rig, KEY_R);
    shoot_and_finish(rig, 0);
    assert_true(rig_shows(rig, "MISSION FAILED") && rig_shows(rig, "Best: 2"));
    rig_tap(rig, KEY_ESCAPE);
    assert_int_equal(ui_top(&app->ui), SCENE_MISSIONS);

    app = rig_start(rig);
    assert_int_equal(app->profile.scoreboard.scores.count, 0);
    rig_choose(rig, "Missions");
    rig_go_to(rig, "Aim");
    assert_true(rig_shows(rig, "Best: 2"));
    rig_tap(rig, KEY_ENTER);
    shoot_and_finish(rig, 3);
    assert_int_equal(app->profile.scoreboard.bests.count, 1);
    assert_int_equal(app->profile.scoreboard.bests.items[0].trophy, TROPHY_GOLD);
}

static void the_best_run_flies_beside_the_next_with_the_difference(void **state)
{
    Rig *rig = *state;
    App *app = start_mission(rig, MISSION(KILLS));

    assert_null(session_view(&app->session).ghost);
    rig_tap(rig, KEY_SPACE);
    rig_send(rig, EVENT_KEY, KEY_LEFT, FIXED_ONE);
    rig_ticks(rig, 2);
    rig_send(rig, EVENT_KEY, KEY_LEFT, 0);
    rig_ticks(rig, 28);
    Vec was = ship_of(rig_game(rig), 0)->pos;
    shoot_and_finish(rig, 0);

    rig_tap(rig, KEY_R);
    rig_ticks(rig, 30);
    assert_int_equal(ship_of(session_view(&app->session).ghost, 0)->pos.x, was.x);
    assert_true(ship_of(rig_game(rig), 0)->pos.x > was.x);
    assert_true(rig_shows(rig, "Against your best") && rig_shows(rig, "-1"));

    char replay[REPLAY_NAME_SIZE];
    best_name_replay(&app->profile.scoreboard.bests.items[0], replay);
    rig_write(rig, path_join(&rig->scratch->arena, "replays", replay), "damaged");
    session_retry(&app->session);
    rig_ticks(rig, 5);
    assert_false(rig_shows(rig, "Against your best"));
}

static void a_race_ends_at_its_count_and_is_timed(void **state)
{
    Rig *rig = *state;

    start_mission(rig, MISSION("goal: {count: kills, race: 2, bronze: 100, silver: 50, gold: 10}"));
    shoot_and_finish(rig, 1);
    assert_true(rig_shows(rig, "Not finished"));
    assert_int_equal(rig->app->profile.scoreboard.bests.count, 0);
    rig_tap(rig, KEY_R);
    shoot_and_finish(rig, 2);

    const Best *best = &rig->app->profile.scoreboard.bests.items[0];
    assert_in_range(best->result, 40, 50);
    assert_int_equal(best->trophy, TROPHY_SILVER);
}

static void a_mission_sets_its_own_start_and_locks(void **state)
{
    Rig *rig = *state;

    rig->launch.request.players = 2;
    start_mission(rig, MISSION(KILLS ", locked: [plain_fire, drop], start: {ship: anvil, warp: 3, "
                                     "lives: 2, rounds: arc, difficulty: hard}"));
    const Game *game = rig_game(rig);

    assert_string_equal(game_ship_type(game)->name, "anvil");
    assert_true(game->play.lives == 2 && game->play.setup.players == 1 &&
                game->play.setup.difficulty == DIFFICULTY_HARD &&
                game->play.builds[0].rounds[0] > 0);
    rig_send(rig, EVENT_KEY, KEY_SPACE, FIXED_ONE);
    rig_tap(rig, KEY_X);
    rig_ticks(rig, 5);
    assert_int_equal(magazine_count(&game->engine.magazines[MAGAZINE_TORPEDOES]), 0);
    assert_int_equal(game->play.warp, 3);
    rig_send(rig, EVENT_KEY, KEY_LEFT_SHIFT, FIXED_ONE);
    rig_ticks(rig, 30);
    assert_int_equal(game->play.run_tally.lodges, 2);
    assert_true(rig_shows(rig, "Locked: unfocused fire, drop-out"));
}

static void an_invincible_or_piloted_run_wins_nothing(void **state)
{
    Rig *rig = *state;

    rig->launch.request.invincible = true;
    start_mission(rig, MISSION(KILLS));
    shoot_and_finish(rig, 3);
    rig->launch.request.invincible = false;
    rig->launch.autopilot = PILOT_ACE;
    start_mission(rig, MISSION(KILLS));
    shoot_and_finish(rig, 0);
    assert_int_equal(mission_result(rig_game(rig)), 3);
    assert_int_equal(rig_start(rig)->profile.scoreboard.bests.count, 0);
}

static void a_trophy_won_under_other_rules_does_not_count(void **state)
{
    Rig *rig = *state;

    start_mission(rig, MISSION(KILLS));
    shoot_and_finish(rig, 3);
    rig_tap(rig, KEY_ESCAPE);
    rig_edit(rig, MISSION(KILLS) "ship: {speed: 2}");
    assert_false(rig_shows(rig, "Best: 3"));
    rig_edit(rig, MISSION(KILLS) "ship: {look: {size: 20}}");
    assert_true(rig_shows(rig, "Best: 3"));
}

static void a_wrong_mission_is_named(void **state)
{
    static const char *const CASES[][2] = {
        {MISSION("loop: false"), "a mission needs a 'goal'"},
        {MISSION("goal: {bronze: 3, silver: 2, gold: 4}"), "must rise from bronze to gold"},
        {MISSION("goal: {race: 1, bronze: 1, silver: 2, gold: 3}"), "must fall"},
        {"modes: {campaign: {goal: {gold: 5}}}", "add 'kind: mission'"},
        {"modes: {endless: {start: {warp: 2}}}", "the player chooses how a run starts"},
        {"stages: {s: {title: S, waves: {name: w, needs: 2}}}", "must say what it 'teaches'"}};

    rig_start(*state);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rig_edit(*state, CASES[i][0]);
        assert_true(rig_shows(*state, CASES[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stock_gold_is_won_by_its_recorded_run),
        RIG_TEST(a_mission_that_is_finished_below_bronze_has_not_failed),
        RIG_TEST(a_trophy_is_kept_and_only_a_better_run_replaces_it),
        RIG_TEST(the_best_run_flies_beside_the_next_with_the_difference),
        RIG_TEST(a_race_ends_at_its_count_and_is_timed),
        RIG_TEST(a_mission_sets_its_own_start_and_locks),
        RIG_TEST(an_invincible_or_piloted_run_wins_nothing),
        RIG_TEST(a_trophy_won_under_other_rules_does_not_count),
        RIG_TEST(a_wrong_mission_is_named),
    };
    return cmocka_run_group_tests_name("missions", tests, NULL, NULL);
}
