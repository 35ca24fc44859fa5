#include "balance/campaign.h"
#include "balance/fly.h"
#include "balance/studies.h"
#include "balance/tables.h"

enum {
    ACE_EASY,
    ACE,
    ACE_HARD,
    GUNNER,
    DISTANT,
    REGULAR_EASY,
    REGULAR,
    REGULAR_HARD,
    NOVICE_EASY,
    NOVICE,
    STILL,
    CURVE, /* With lives to spare, so that every run sees every stage. */
    ENTRANT_COUNT
};

static const Entrant ENTRANTS[ENTRANT_COUNT] = {
    [ACE_EASY] = {PILOT_ACE, DIFFICULTY_EASY},
    [ACE] = {PILOT_ACE, DIFFICULTY_NORMAL},
    [ACE_HARD] = {PILOT_ACE, DIFFICULTY_HARD},
    [GUNNER] = {PILOT_GUNNER, DIFFICULTY_NORMAL},
    [DISTANT] = {PILOT_DISTANT, DIFFICULTY_NORMAL},
    [REGULAR_EASY] = {PILOT_REGULAR, DIFFICULTY_EASY},
    [REGULAR] = {PILOT_REGULAR, DIFFICULTY_NORMAL},
    [REGULAR_HARD] = {PILOT_REGULAR, DIFFICULTY_HARD},
    [NOVICE_EASY] = {PILOT_NOVICE, DIFFICULTY_EASY},
    [NOVICE] = {PILOT_NOVICE, DIFFICULTY_NORMAL},
    [STILL] = {PILOT_NONE, DIFFICULTY_NORMAL},
    [CURVE] = {PILOT_REGULAR, DIFFICULTY_NORMAL},
};

static void judge_clears(Report *report, const char *target, const Trial *trial, int least,
                         int most)
{
    double percent = 100 * per_run(&trial->sums, SUM_CLEARS);

    report_judge(report, target, percent, percent >= least && percent <= most);
}

static void judge_all_clears(Report *report, const Trial *trials)
{
    const Sums *still = &trials[STILL].sums;
    int past_second = still->stages[int_min(1, still->stage_count - 1)].clears;
    int on_hard = (int)trials[ACE_HARD].sums.of[SUM_CLEARS];

    judge_clears(report, "% of novice's runs clear Easy: at least 40", &trials[NOVICE_EASY], 40,
                 100);
    judge_clears(report, "% of novice's runs clear Normal: at most 10", &trials[NOVICE], 0, 10);
    judge_clears(report, "% of regular's runs clear Normal: 30 to 70", &trials[REGULAR], 30, 70);
    judge_clears(report, "% of regular's runs clear Hard: at most 10", &trials[REGULAR_HARD], 0,
                 10);
    judge_clears(report, "% of ace's runs clear Normal: at least 90", &trials[ACE], 90, 100);
    report_judge(report, "of ace's runs clear Hard: some", on_hard, on_hard > 0);
    judge_clears(report, "% of gunner's runs clear Normal: at least 80", &trials[GUNNER], 80, 100);
    report_judge(report, "of a still ship's runs get past stage 2 on Normal: none", past_second,
                 past_second == 0);
}

static void judge_ratio(Report *report, const char *target, const Trial *better, const Trial *worse,
                        double least)
{
    report_judge(report, target, score_ratio(better, worse), score_ratio(better, worse) >= least);
}

static void judge_scores(Report *report, const Trial *trials)
{
    const Trial *ace = &trials[ACE];

    judge_ratio(report, "times gunner's score is ace's: at least 2", ace, &trials[GUNNER], 2);
    judge_ratio(report, "times distant's score is ace's: at least 3", ace, &trials[DISTANT], 3);
    judge_ratio(report, "times its score on Normal is ace's on Hard: at least 1.3",
                &trials[ACE_HARD], ace, 1.3);
    judge_ratio(report, "times its score on Easy is ace's on Normal: at least 1.3", ace,
                &trials[ACE_EASY], 1.3);
}

static void judge_lull(Report *report, const Testbed *testbed, const Trial *trials)
{
    int longest = 0;
    const char *where = "";

    for (const Trial *trial = trials; trial < trials + ENTRANT_COUNT; trial++) {
        for (int i = 0; trial->setup.difficulty == DIFFICULTY_NORMAL && i < trial->sums.stage_count;
             i++) {
            const StageSums *stage = &trial->sums.stages[i];
            for (int step = 0; step < stage_step_count(stage->def); step++) {
                if (stage->steps[step].lull_ticks > longest) {
                    longest = stage->steps[step].lull_ticks;
                    where = stage_step_name(stage->def, step);
                }
            }
        }
    }
    double lull = testbed_seconds(testbed, longest);

    table_text(report_judge(report,
                            "seconds is the longest lull outside a rest, on Normal: under 3", lull,
                            lull < 3),
               "note", where);
}

void study_pilots(Report *report, const Testbed *testbed)
{
    Trial *trials = trials_new(ENTRANT_COUNT, testbed);

    for (int i = 0; i < ENTRANT_COUNT; i++) {
        trial_set_pilot(&trials[i], ENTRANTS[i].pilot);
        trials[i].setup.difficulty = ENTRANTS[i].difficulty;
    }
    trials[CURVE].endless_lives = true;
    trials[ACE].census = true;
    trials_fly(trials, ENTRANT_COUNT, testbed);
    tables_add_summary(report, testbed, trials, ENTRANT_COUNT);
    tables_add_detail(report, testbed, trials, ENTRANT_COUNT);
    judge_fullness(report, &trials[ACE]);
    judge_all_clears(report, trials);
    judge_curve(report, &trials[CURVE]);
    judge_scores(report, trials);
    judge_lull(report, testbed, trials);
    trials_free(trials, ENTRANT_COUNT);
}
