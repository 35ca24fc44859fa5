/* The report on one stage, for whoever is writing it. */
#include "balance/fly.h"
#include "balance/spots.h"
#include "balance/studies.h"
#include "balance/tables.h"

enum { NOVICE_EASY, REGULAR, REGULAR_HARD, ACE, FLIGHT_COUNT };

static const Entrant ENTRANTS[FLIGHT_COUNT] = {{PILOT_NOVICE, DIFFICULTY_EASY},
                                               {PILOT_REGULAR, DIFFICULTY_NORMAL},
                                               {PILOT_REGULAR, DIFFICULTY_HARD},
                                               {PILOT_ACE, DIFFICULTY_NORMAL}};

static const char *const HIT_KEYS[FLIGHT_COUNT] = {"hits_novice_easy", "hits_regular_normal",
                                                   "hits_regular_hard", "hits_ace_normal"};

/* One row, for the steps from `first` to before `end`. */
static void tabulate(Table *table, const Testbed *testbed, const Trial *trials, const char *name,
                     int first, int end)
{
    Census census = {0};
    StepSums sums[FLIGHT_COUNT];
    int runs = testbed->seeds;

    for (int i = 0; i < FLIGHT_COUNT; i++) {
        sums[i] = stage_total(trials[i].sums.stages, first, end, &census);
    }
    table_add_row(table);
    table_label(table, "wave", name);
    table_number(table, "seconds_ace", testbed_seconds(testbed, mean(sums[ACE].ticks, runs)), 0);
    table_number(table, "seconds_regular",
                 testbed_seconds(testbed, mean(sums[REGULAR].ticks, runs)), 0);
    table_number(table, "enemies_median", histogram_median(&census.enemies), 0);
    table_number(table, "enemies_peak", histogram_peak(&census.enemies), 0);
    table_number(table, "bullets_median", histogram_median(&census.bullets), 0);
    table_number(table, "bullets_peak", histogram_peak(&census.bullets), 0);
    table_number(table, "longest_lull",
                 testbed_seconds(testbed, int_max(sums[ACE].lull_ticks, sums[REGULAR].lull_ticks)),
                 1);
    for (int i = 0; i < FLIGHT_COUNT; i++) {
        table_number(table, HIT_KEYS[i], mean(sums[i].hits, runs), 1);
    }
    table_number(table, "medals_ace", mean(sums[ACE].medals, runs), 0);
}

void study_stage(Report *report, const Testbed *testbed, const StageDef *stage)
{
    Trial *trials = trials_new(FLIGHT_COUNT, testbed);
    int steps = stage_step_count(stage);

    for (int i = 0; i < FLIGHT_COUNT; i++) {
        trial_set_pilot(&trials[i], ENTRANTS[i].pilot);
        trial_limit_to(&trials[i], testbed, stage);
        trials[i].setup.difficulty = ENTRANTS[i].difficulty;
        trials[i].endless_lives = true;
    }
    trials[ACE].census = true;
    trials_fly(trials, FLIGHT_COUNT, testbed);

    Table *table = report_table(report, "stage",
                                arena_format(&report->arena, "%s, with %d rounds loaded",
                                             stage->name, trials->stages_before));

    for (int step = 0; step < steps; step++) {
        tabulate(table, testbed, trials, stage_step_name(stage, step), step, step + 1);
    }
    tabulate(table, testbed, trials, "all waves", 0, stage->waves.count);
    tabulate(table, testbed, trials, "all phases", stage->waves.count, steps);
    tabulate(table, testbed, trials, "the stage", 0, steps);
    table_number(table, "drops_regular", per_run(&trials[REGULAR].sums, SUM_DROPS), 1);
    tables_add_detail(report, testbed, trials, FLIGHT_COUNT);
    if (stage->boss) {
        spots_search(report, testbed, stage);
    }
    trials_free(trials, FLIGHT_COUNT);
}
