#include "balance/fly.h"
#include "balance/studies.h"

enum { ACE, GUNNER, ALWAYS, TAPS, NO_OVERDRIVE, HALF_PAIRS, HABIT_COUNT };

static const char *const HABIT_NAMES[HABIT_COUNT] = {"ace",       "gunner",       "always focus",
                                                     "tap focus", "no overdrive", "half the pairs"};

static double percent_focused(const Sums *sums)
{
    return 100 * mean(sums->of[SUM_FOCUSED_TICKS], sums->of[SUM_FIGHTING_TICKS]);
}

static double percent_at_top_warp(const Sums *sums)
{
    return 100 * mean(sums->of[SUM_TOP_WARP_TICKS], sums->of[SUM_TICKS]);
}

static double mean_range(const Sums *sums)
{
    return mean(sums->of[SUM_RANGE], sums->of[SUM_RANGE_LOOKS]);
}

static void tabulate(Table *table, const char *name, const Sums *sums)
{
    table_add_row(table);
    table_label(table, "habit", name);
    table_number(table, "clears", (double)sums->of[SUM_CLEARS], 0);
    table_number(table, "score", per_run(sums, SUM_SCORE), 0);
    table_number(table, "hits", per_run(sums, SUM_HITS), 1);
    table_number(table, "percent_focused", percent_focused(sums), 0);
    table_number(table, "percent_top_warp", percent_at_top_warp(sums), 0);
    table_number(table, "range", mean_range(sums), 0);
    table_number(table, "recalls", per_run(sums, SUM_RECALLS), 0);
    table_number(table, "medals", per_run(sums, SUM_MEDALS), 0);
    table_number(table, "overdrives", per_run(sums, SUM_OVERDRIVES), 1);
}

static void judge_within(Report *report, const char *target, double figure, double least,
                         double most)
{
    report_judge(report, target, figure, figure >= least && figure <= most);
}

static void judge_habits(Report *report, const Trial *trials)
{
    const Trial *ace = &trials[ACE];
    double overdrives = per_run(&ace->sums, SUM_OVERDRIVES) / ace->mode.stages.count;

    judge_within(report, "% of its fighting, ace is focused: 25 to 60", percent_focused(&ace->sums),
                 25, 60);
    judge_within(report, "of ace's score for always focusing: under 0.7",
                 score_ratio(&trials[ALWAYS], ace), 0, 0.699);
    judge_within(report, "of ace's score for tapping focus: under 0.7",
                 score_ratio(&trials[TAPS], ace), 0, 0.699);
    judge_within(report, "of ace's score with half the pairs: at most 0.75",
                 score_ratio(&trials[HALF_PAIRS], ace), 0, 0.75);
    judge_within(report, "% of a run, ace is at top warp: 30 to 70",
                 percent_at_top_warp(&ace->sums), 30, 70);
    report_judge(report, "overdrives a stage: at least 2", overdrives, overdrives >= 2);
    judge_within(report, "of ace's score with no overdrive: under 1",
                 score_ratio(&trials[NO_OVERDRIVE], ace), 0, 0.999);
}

static void judge_ships(Report *report, const Trial *trials, int count)
{
    const Trial *best = trials;
    const Trial *worst = trials;
    int least_gap = INT32_MAX;

    for (const Trial *trial = trials; trial < trials + count; trial++) {
        best = trial_score(trial) > trial_score(best) ? trial : best;
        worst = trial_score(trial) < trial_score(worst) ? trial : worst;
        for (const Trial *other = trials; other < trial; other++) {
            least_gap = int_min(
                least_gap, int_abs((int)(mean_range(&trial->sums) - mean_range(&other->sums))));
        }
    }
    judge_within(report, "times the worst ship's score is the best's: at most 1.2",
                 score_ratio(best, worst), 1, 1.2);
    report_judge(report, "pixels is the least gap between two ships' mean ranges: at least 15",
                 least_gap, least_gap >= 15);
}

void study_habits(Report *report, const Testbed *testbed)
{
    const Defs *defs = &testbed->content->defs;
    int ships = testbed_mode(testbed)->one_ship ? 0 : defs->ships.count;
    int count = HABIT_COUNT + ships;
    Trial *trials = trials_new(count, testbed);

    trial_set_pilot(&trials[GUNNER], PILOT_GUNNER);
    trials[ALWAYS].style.habit = FOCUS_ALWAYS;
    trials[TAPS].style.habit = FOCUS_TAPS;
    trials[NO_OVERDRIVE].style.overdrives = false;
    trials[HALF_PAIRS].half_pairs = true;
    for (int ship = 0; ship < ships; ship++) {
        trials[HABIT_COUNT + ship].setup.ship = ship + 1;
    }
    trials_fly(trials, count, testbed);
    for (int i = 0; i < count; i++) {
        tabulate(report_table(report, "habits", "The ace with one habit changed, and in each ship"),
                 i < HABIT_COUNT ? HABIT_NAMES[i] : defs->ships.items[i - HABIT_COUNT].name,
                 &trials[i].sums);
    }
    judge_habits(report, trials);
    if (ships > 1) {
        judge_ships(report, trials + HABIT_COUNT, ships);
    }
    trials_free(trials, count);
}
