#include "balance/fly.h"
#include "balance/studies.h"

enum { SEEDS_FOR_ONE = 10 }; /* These runs are long, so it flies one for this many seeds. */

static void tabulate(Table *table, const Testbed *testbed, const Trial *trial)
{
    const Sums *sums = &trial->sums;
    int furthest = 0;

    for (int i = 0; i < sums->runs; i++) {
        furthest = int_max(furthest, sums->outcomes[i].stage);
    }
    table_add_row(table);
    table_label(table, "pilot", PILOT_NAMES[trial->pilot]);
    table_number(table, "runs", sums->runs, 0);
    table_number(table, "lost", (double)sums->of[SUM_LOSSES], 0);
    table_number(table, "seconds", testbed_seconds(testbed, per_run(sums, SUM_TICKS)), 0);
    table_number(table, "furthest_stage", furthest, 0);
}

void study_endless(Report *report, const Testbed *testbed)
{
    const Defs *defs = &testbed->content->defs;
    const ModeDef *mode = defs_mode(defs, "endless");
    Testbed endless = *testbed;
    int64_t unended = 0;

    endless.setup.mode = mode ? INDEX_OF(defs->modes, mode) : testbed->setup.mode;
    endless.seeds = (testbed->seeds - 1) / SEEDS_FOR_ONE + 1;
    Trial *trials = trials_new(PILOT_COUNT, &endless);

    for (int pilot = 0; pilot < PILOT_COUNT; pilot++) {
        trial_set_pilot(&trials[pilot], (PilotKind)pilot);
    }
    trials_fly(trials, PILOT_COUNT, &endless);
    for (const Trial *trial = trials; trial < trials + PILOT_COUNT; trial++) {
        tabulate(report_table(report, "endless", "Endless"), &endless, trial);
        unended += trial->sums.runs - trial->sums.of[SUM_LOSSES];
    }
    report_judge(report, "runs of endless outlast two hours: none", (double)unended, unended == 0);
    trials_free(trials, PILOT_COUNT);
}
