/* Scenarios: a wrong one is refused with its cause, and a false one fails. */
#include <inttypes.h>

#include "io/text.h"
#include "scenario/scenario.h"
#include "scenario/transcript.h"
#include "support/playing.h"

/* `text` starts on line 2. */
static bool passes(Scratch *scratch, const char *text)
{
    char *whole = arena_format(&scratch->arena, "mods: tests/fixture-mod\n%s", text);
    Scenario scenario;
    bool passed = scenario_play(&scenario, "s", (Bytes){(uint8_t *)whole, strlen(whole)},
                                &(ContentSource){"assets"}, &scratch->problems);

    scenario_free(&scenario);
    return passed;
}

static void assert_all_fail(Scratch *scratch, const char *const (*cases)[2], int count)
{
    for (int i = 0; i < count; i++) {
        if (passes(scratch, cases[i][0])) {
            fail_msg("this passed: %s", cases[i][0]);
        }
        scratch_expect_problem(scratch, cases[i][1]);
    }
}

TEST(a_false_expectation_names_its_line_tick_and_values)
{
    static const char *const CASES[][2] = {
        {"expect:\n- at: 5\n  score: 7", "s:4: tick 5: score: expected 7, actual 0"},
        {"expect: {at: 0, ship.x: 270.02}", "expected 270.02, actual 270.0"},
        {"expect: {at: 0, lives: 4..}", "expected 4.., actual 3"},
        {"expect: {at: 0, lives: ..2}", "expected ..2, actual 3"},
        {"expect: {at: 0, result: cleared}", "expected cleared, actual \"playing\""},
        {"expect: {at: 0, ship: {x: 270, y: 1}}", "expected {x: 270, y: 1}, actual {\"x\": 270.0,"},
        {"expect: {at: 0, enemies.1.x: 1}", "expected 1, actual nothing"},
        {"expect: {at: 0, killed: test_dummy}", "expected test_dummy, actual []"},
        {"expect: {at: 0, magazines.ships.in_use: []}", "expected [], actual [1]"},
        {"expect: {at: 0, magazines.ships.in_use: [1, 2]}", "expected [1, 2], actual [1]"},
        {"ticks: 9\nexpect: {tick: 8}", "tick 9: tick: expected 8"},
        {"expect: {at: always, until: 9, tick: ..6}", "tick 7: tick: expected ..6"},
        {"expect: {at: never, until: 9, tick: 9}", "tick 9: expected this never to be so"},
        {"expect: {at: eventually, from: 4, until: 9, tick: 3}", "no earlier tick met"},
        {"expect: {at: eventually, until: 9, tick: 3, lives: 1}", "tick 9: lives: expected 1"},
    };

    assert_all_fail(scratch, CASES, COUNT_OF(CASES));
}

TEST(a_scenario_that_could_test_nothing_is_refused)
{
    static const char *const CASES[][2] = {
        {"ticks: 5", "this scenario expects nothing"},
        {"ticks: 5\nexpect: []", "this scenario expects nothing"},
        {"expect: {at: 5}", "s:2: this expects nothing"},
        {"ticks: 5\nexpect: [score]", "s:3: this expects nothing"},
        {"expect: {at: always, score: 0}", "nothing says how long to run"},
        {"ticks: 5\nexpect: {at: 6, score: 0}", "not part of this run"},
        {"expect: {at: always, from: 6, until: 5, score: 0}", "not part of this run"},
        {"expect: {at: never, until: 1, scroe: 0}", "no fact of the game; did you mean 'score'?"},
        {"expect: {at: never, until: 1, enemies.0.x: 0}", "a list has .count, and items from .1"},
        {"expect: {at: never, until: 1, ship2.x: 0}", "no fact of the game"},
        {"expect: {at: never, until: 1, killed: test_dumy}", "did you mean 'test_dummy'?"},
        {"expect: {at: never, until: 1, sound: [zzz]}", "'sound' can never be 'zzz'"},
        {"expect: {at: never, until: 1, wave: openin}", "did you mean 'opening'?"},
        {"expect: {at: never, until: 1, score: lots}", "must be a number or a range"},
        {"expect: {at: never, until: 1, score: 5..4}", "must be a number or a range"},
        {"expect: {at: 0, score: ..}", "must be a number or a range"},
        {"expect: {at: 0, ship: {}}", "'ship' needs some of its keys"},
        {"expect: {at: 0, score: }", "'score' needs a value"},
    };

    assert_all_fail(scratch, CASES, COUNT_OF(CASES));
}

TEST(a_wrong_set_up_is_refused)
{
    static const char *const CASES[][2] = {
        {"expect: [", "s:3: "},
        {"expect: {at: soon, score: 0}", "'at' must be a tick from 0 to 432000, or always"},
        {"expect: {at: 3, from: 1, score: 0}", "'from' and 'until' need 'at: always'"},
        {"inputs: {at: 1, from: 1, hold: fire}\nexpect: {at: 1, score: 0}", "either 'at', or"},
        {"inputs: {hold: jump}\nexpect: {at: 1, score: 0}", "must be left, right,"},
        {"inputs: {player: 2, hold: fire}\nexpect: {at: 1, score: 0}",
         "s:2: this input is for player 2"},
        {"mode: none\nexpect: {at: 1, score: 0}", "there is no mode 'none'"},
        {"data: {ship: {speed: x}}\nexpect: {at: 1, score: 0}", "s:2: 'ship.speed' is 'x'"},
        {"format: 2\nexpect: {at: 1, score: 0}", "'format' is '2'"},
    };

    assert_all_fail(scratch, CASES, COUNT_OF(CASES));
}

/* Two dummies and a brick; and bullets that fly down, at 30 degrees to its right, and up. */
#define FIELD                                                                                   \
    "data: {patterns: {test_right: {like: test_shot, heading: 30}, test_up: {like: test_shot, " \
    "heading: 180}}}\n"                                                                         \
    "start: {place: [{enemy: test_dummy, at: [50, 50]}, {enemy: test_brick, at: [150, 50]}, "   \
    "{enemy: test_dummy, at: [250, 50]}, {pattern: test_shot, at: [50, 200]}, "                 \
    "{pattern: test_right, at: [50, 200]}, {pattern: test_up, at: [50, 200]}]}\nticks: 1\n"

TEST(items_are_picked_by_name_and_counted_by_any_all_and_none)
{
    static const char *const TRUTHS[] = {
        "enemies.test_brick.health: 1000",
        "enemies.test_dummy: {count: 2, x: 50, 2.x: 250}",
        "enemies.test_gunner: []",
        "enemies: [test_dummy, test_brick, test_dummy]",
        "enemies.any: {name: test_dummy, x: 250}",
        "enemies.all.y: 50",
        "enemies.test_dummy.all.health: 2",
        "enemies: {none: {x: 300..}}",
        "enemies.all: [test_brick, {x: 250}]",
        "enemies.none: test_gunner",
        "pickups.none: {x: 0..}",
        "act.any: [boss, waves]",
        "lives: {none: [1, 4..]}",
        "bullets: [{heading: 0}, {heading: 30}, {heading: 180}]",
        "bullets.3.heading: -180",
        "bullets.1.heading: 350..370",
        "bullets.all: {radius: 4, beam: false}",
    };
    /* None of these may ever be so. */
    static const char *const LIES[] = {
        "enemies.test_brick.health: 2",
        "enemies.test_gunner.health: 0..",
        "enemies.any: {name: test_brick, x: 250}",
        "enemies.all.health: 2",
        "enemies.none: test_brick",
        "enemies.all: [test_brick, test_gunner]",
        "pickups.all: {x: 0..}",
        "act.any: [boss, jump]",
        "lives.none: [1, 3]",
        "bullets.2.heading: -30",
        "bullets.2.heading: 40..",
    };
    TextBuilder text = {&scratch->arena};

    text_append(&text, FIELD "expect:\n");
    for (int i = 0; i < COUNT_OF(TRUTHS); i++) {
        text_append_format(&text, "- %s\n", TRUTHS[i]);
    }
    for (int i = 0; i < COUNT_OF(LIES); i++) {
        text_append_format(&text, "- {at: never, from: 1, %s}\n", LIES[i]);
    }
    passes(scratch, text.text);
    scratch_expect_none(scratch);
}

/* One scenario has them all, as each is reported by itself. */
static void assert_each_reported(Scratch *scratch, const char *const (*cases)[2], int count)
{
    TextBuilder text = {&scratch->arena};

    text_append(&text, FIELD "expect:\n");
    for (int i = 0; i < count; i++) {
        text_append_format(&text, "- %s\n", cases[i][0]);
    }
    assert_false(passes(scratch, text.text));
    assert_int_equal(scratch->problems.count, count);
    for (int i = 0; i < count; i++) {
        if (!strstr(scratch->problems.lines[i], cases[i][1])) {
            fail_msg("'%s' is not in: %s", cases[i][1], scratch->problems.lines[i]);
        }
    }
    problems_clear(&scratch->problems);
}

TEST(a_false_all_or_none_shows_the_item_that_broke_it)
{
    static const char *const CASES[][2] = {
        {"enemies.all.health: 2", "expected 2, but one is {\"name\": \"test_brick\""},
        {"bullets: {none: {heading: 30}}", "\"heading\": 29.99"},
        {"pickups.all.x: 0..", "actual []"},
    };

    assert_each_reported(scratch, CASES, COUNT_OF(CASES));
}

TEST(a_slip_in_a_name_a_list_or_a_screenshot_is_refused)
{
    static const char *const CASES[][2] = {
        {"enemies.test_dumy.count: 0", "did you mean 'test_dummy'?"},
        {"enemies.none.helth: 0", "did you mean 'health'?"},
        {"enemies.none: [test_dumy]", "did you mean 'test_dummy'?"},
        {"enemies.test_dummy.z: 0", "no fact of the game"},
        {"enemies.none: []", "needs a list of values"},
        {"score.any: 5", "needs a list of values"},
        {"music: zzz", "'music' can never be 'zzz'"},
        {"screenshot: a.png", "only `warpmag test` can compare"},
        {"screenshot: ../a.png", "in the scenario's folder"},
        {"screenshot: /a.png", "in the scenario's folder"},
        {"screenshot: a.txt", "must be a .png"},
        {"screenshot: {file: a.png, area: [1200, 0, 100, 100]}", "within 1280x720"},
        {"screenshot: {file: a.png, area: [0, 0, 100]}", "[x, y, width, height]"},
        {"{at: always, screenshot: a.png}", "a screenshot is of one tick"},
    };

    assert_each_reported(scratch, CASES, COUNT_OF(CASES));
}

TEST(the_music_is_that_of_the_moment)
{
    passes(scratch,
           "data: {stages: {test_first: {music: stage2}}, bosses: {test_boss: {music: boss}}}\n"
           "start: {waves: true}\ninvincible: true\n"
           "expect: [{at: 0, music: stage2}, {at: eventually, until: 1000, act: boss, music: boss},"
           " {at: eventually, until: 1000, act: results, music: none}]");
    scratch_expect_none(scratch);
}

TEST(a_sequence_holds_each_step_for_its_ticks_and_adds_to_other_inputs)
{
    passes(scratch,
           "data: {ship: {speed: 7}}\n"
           "inputs: [{from: 2, sequence: [2 RIGHT, 1, 2  left=3]}, {at: 4, hold: up}]\n"
           "expect: [{at: 1, ship.x: 270}, {at: 3, ship.x: 284}, {at: 4, ship: {x: 284, y: 633}},"
           " {at: 9, ship.x: 278}]");
    scratch_expect_none(scratch);
}

TEST(many_runs_are_all_played_and_the_failing_one_is_named)
{
    static const char *const CASES[][2] = {
        {"seed: [9, 4..6]\ndifficulty: [normal, easy]\nexpect: {at: 0, lives: 3}",
         "it failed with seed 9, difficulty easy"},
        {"seed: 1..2\nship: [kestrel, wasp]\nexpect: {at: 0, ship: kestrel}",
         "it failed with seed 1, difficulty normal, ship wasp"},
        {"ship: [kestrel, wsp]\nexpect: {at: 0, score: 0}", "there is no ship 'wsp'"},
        {"seed: 5..4\nexpect: {at: 0, score: 0}", "or a range such as 1..20"},
        {"seed: 0..4294967295\nexpect: {at: 0, score: 0}", "the limit is 1000"},
        {"inputs: {sequence: [1 fire, 2 jump]}\nexpect: {at: 0, score: 0}", "step 2 of 'sequence'"},
        {"inputs: {sequence: 1 fire=3}\nexpect: {at: 0, score: 0}", "step 1 of 'sequence'"},
        {"inputs: {sequence: [432000, 1]}\nexpect: {at: 0, score: 0}", "step 2 of 'sequence'"},
        {"inputs: {at: 1}\nexpect: {at: 0, score: 0}", "either 'hold' or 'sequence'"},
        {"inputs: {until: 9, sequence: 1}\nexpect: {at: 0, score: 0}", "give only 'from'"},
    };

    assert_all_fail(scratch, CASES, COUNT_OF(CASES));
}

TEST(each_seed_of_a_range_is_played)
{
    static const char START[] = "mode: test_parade\nstart: {waves: true}\n";
    Run *run = playing_parade(scratch, "", 1);
    Setup setup = run->setup;

    setup.seed = 6;
    game_start(run->game, &run->content->defs, setup);
    assert_false(passes(
        scratch,
        arena_format(&scratch->arena,
                     "%sseed: [2, 4..7]\nexpect: {at: never, until: 0, hash: '%016" PRIx64 "'}",
                     START, game_hash(run->game))));
    scratch_expect_problem(scratch, "it failed with seed 6,");
    playing_finish(run);
}

TEST(a_transcript_of_any_input_plays_the_same_run)
{
    Run *run = playing_parade(scratch, "", 2);
    Arena *arena = &scratch->arena;
    Scenario scenario;

    playing_mash(run, 7, 1500, NULL);
    Hash end = game_hash(run->game);
    char *text = arena_format(arena, "%sstart: {waves: true}\n",
                              transcript_write(arena, run, 1500, "\"#: [",
                                               (Names){(const char *[]){"tests/fixture-mod"}, 1}));

    scenario_play(&scenario, "s", (Bytes){(uint8_t *)text, strlen(text)},
                  &(ContentSource){"assets"}, &scratch->problems);
    scratch_expect_none(scratch);
    assert_true(game_hash(scenario.run->game) == end);
    scenario_free(&scenario);
    playing_finish(run);
}

TEST(names_match_in_any_letter_case)
{
    assert_true(passes(scratch,
                       "Inputs: {Hold: FIRE}\n"
                       "Expect: {At: Eventually, Until: 1, Result: Playing, Sound: Torpedo}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_false_expectation_names_its_line_tick_and_values),
        CASE(a_scenario_that_could_test_nothing_is_refused),
        CASE(a_wrong_set_up_is_refused),
        CASE(items_are_picked_by_name_and_counted_by_any_all_and_none),
        CASE(a_false_all_or_none_shows_the_item_that_broke_it),
        CASE(a_slip_in_a_name_a_list_or_a_screenshot_is_refused),
        CASE(the_music_is_that_of_the_moment),
        CASE(a_sequence_holds_each_step_for_its_ticks_and_adds_to_other_inputs),
        CASE(many_runs_are_all_played_and_the_failing_one_is_named),
        CASE(each_seed_of_a_range_is_played),
        CASE(a_transcript_of_any_input_plays_the_same_run),
        CASE(names_match_in_any_letter_case),
    };
    return cmocka_run_group_tests_name("scenario", tests, NULL, NULL);
}
