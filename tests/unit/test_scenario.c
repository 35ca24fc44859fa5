/* Scenarios: a wrong one is refused with its cause, and a false one fails. */
#include "scenario/scenario.h"
#include "support/testing.h"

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
        {"expect: {at: never, until: 1, enemies.0.x: 0}", "no fact of the game"},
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
        CASE(names_match_in_any_letter_case),
    };
    return cmocka_run_group_tests_name("scenario", tests, NULL, NULL);
}
