#include <stdio.h>

#include "game/stage.h"
#include "reports.h"
#include "run/setup.h"

enum { DIFFICULTIES = DIFFICULTY_HARD + 1 };

static void print_stage(const Trial *trial, int number, const StageDef *stage, double tick_rate)
{
    int clears = trial->stage_clears[number];
    int steps = int_min(stage_step_count(stage), TRIAL_STEPS);

    printf("  %-8s %3d clears %4.0f s %8.0f points; boss phases", stage->name, clears,
           mean(trial->stage_ticks[number], clears) / tick_rate,
           mean(trial->stage_score[number], clears));
    for (int step = stage->waves.count; step < steps; step++) {
        printf(" %2.0f",
               mean(trial->phase_ticks[number][step], trial->phase_ends[number][step]) / tick_rate);
    }
    printf(" s; deaths:");
    for (int step = 0; step < steps; step++) {
        if (trial->deaths[number][step] > 0) {
            printf(" %s %d", stage_step_name(stage, step), trial->deaths[number][step]);
        }
    }
    putchar('\n');
}

static void print_trial(const Trial *trial, const ModeDef *mode, double tick_rate)
{
    printf("cleared %d of %d; a run averages %.0f points, %.0f s and %.1f hits taken\n",
           trial->clears, trial->runs, mean(trial->score, trial->runs),
           mean(trial->ticks, trial->runs) / tick_rate, mean(trial->hits, trial->runs));
    for (int i = 0; i < int_min(mode->stages.count, TRIAL_STAGES); i++) {
        if (i == 0 || trial->stage_clears[i - 1] > 0) {
            print_stage(trial, i, mode->stages.items[i], tick_rate);
        }
    }
    fflush(stdout);
}

static int judge_share(const char *target, const Trial *trial, int count, int least, int most)
{
    double percent = 100 * mean(count, trial->runs);

    return judge(target, percent, percent >= least && percent <= most);
}

static int judge_ratio(const char *target, const Trial *better, const Trial *worse, double least)
{
    double ratio = mean(better->score, worse->score);

    return judge(target, ratio, ratio >= least);
}

static int judge_lull(const Trial *trials, double tick_rate)
{
    const Trial *idlest = &trials[DIFFICULTY_NORMAL];

    for (int pilot = 0; pilot < PILOT_COUNT; pilot++) {
        const Trial *trial = &trials[pilot * DIFFICULTIES + DIFFICULTY_NORMAL];
        idlest = trial->lull_ticks > idlest->lull_ticks ? trial : idlest;
    }
    double lull = idlest->lull_ticks / tick_rate;
    int missed =
        judge("seconds is the longest lull outside a rest, on Normal: under 3", lull, lull < 3);

    printf("%15s(it ends in %s)\n", "", idlest->lull_wave ? idlest->lull_wave : "no wave");
    return missed;
}

static int judge_all(const Trial *trials)
{
    const Trial(*by_pilot)[DIFFICULTIES] = (const Trial(*)[DIFFICULTIES])trials;
    const Trial *easy = &by_pilot[PILOT_ACE][DIFFICULTY_EASY];
    const Trial *ace = &by_pilot[PILOT_ACE][DIFFICULTY_NORMAL];
    const Trial *hard = &by_pilot[PILOT_ACE][DIFFICULTY_HARD];
    const Trial *gunner = &by_pilot[PILOT_GUNNER][DIFFICULTY_NORMAL];
    const Trial *novice = by_pilot[PILOT_NOVICE];
    const Trial *still = &by_pilot[PILOT_NONE][DIFFICULTY_NORMAL];
    int missed = 0;

    missed += judge_share("% of ace's runs clear Normal: at least 90", ace, ace->clears, 90, 100);
    missed += judge_share("% of ace's runs clear Hard: some", hard, hard->clears, 1, 100);
    missed += judge_share("% of gunner's runs clear Normal: at least 80", gunner, gunner->clears,
                          80, 100);
    missed +=
        judge_share("% of novice's runs clear stage 1 on Easy: at least 80",
                    &novice[DIFFICULTY_EASY], novice[DIFFICULTY_EASY].stage_clears[0], 80, 100);
    missed += judge_share("% of novice's runs clear Hard: none", &novice[DIFFICULTY_HARD],
                          novice[DIFFICULTY_HARD].clears, 0, 0);
    missed += judge_share("% of a still ship's runs get past stage 2 on Normal: none", still,
                          still->stage_clears[1], 0, 0);
    missed += judge_ratio("times gunner's score is ace's: at least 2", ace, gunner, 2);
    missed += judge_ratio("times distant's score is ace's: at least 3", ace,
                          &by_pilot[PILOT_DISTANT][DIFFICULTY_NORMAL], 3);
    missed +=
        judge_ratio("times its score on Normal is ace's on Hard: at least 1.3", hard, ace, 1.3);
    missed +=
        judge_ratio("times its score on Easy is ace's on Normal: at least 1.3", ace, easy, 1.3);
    return missed;
}

int report_pilots(const Course *course)
{
    static Trial trials[PILOT_COUNT * DIFFICULTIES];
    const Defs *defs = &course->content->defs;
    double tick_rate = (double)defs->tick_rate / FIXED_ONE;

    for (int i = 0; i < COUNT_OF(trials); i++) {
        trial_prepare(&trials[i], course, (PilotKind)(i / DIFFICULTIES));
        trials[i].setup.difficulty = i % DIFFICULTIES;
    }
    trials_fly(trials, COUNT_OF(trials), course);
    for (int i = 0; i < COUNT_OF(trials); i++) {
        printf("%s, %s: ", PILOT_NAMES[trials[i].pilot], DIFFICULTY_NAMES[i % DIFFICULTIES]);
        print_trial(&trials[i], &defs->modes.items[course->setup.mode], tick_rate);
    }
    return judge_all(trials) + judge_lull(trials, tick_rate);
}
