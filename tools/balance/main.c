/* Flies the campaign with each pilot at each difficulty, prints how they fared,
 * and holds that against the targets in docs/balance.md. */
#include <stdio.h>
#include <stdlib.h>

#include "game/stage.h"
#include "io/text.h"
#include "run/setup.h"
#include "trial.h"

enum { PILOTS = PILOT_DISTANT + 1, DIFFICULTIES = DIFFICULTY_HARD + 1, MOST_SEEDS = 1000 };

static const char USAGE[] =
    "usage: balance ASSETS [SEEDS] [none|ace|novice|distant]... [easy|normal|hard]...\n";

typedef struct {
    int64_t seeds;
    unsigned pilots, difficulties; /* A bit for each that was named; none means all. */
} Plan;

static bool read_plan(Plan *plan, char **words)
{
    for (; *words; words++) {
        int pilot = text_choice(*words, PILOT_NAMES);
        int difficulty = text_choice(*words, DIFFICULTY_NAMES);

        if (pilot >= 0) {
            plan->pilots |= 1U << pilot;
        } else if (difficulty >= 0) {
            plan->difficulties |= 1U << difficulty;
        } else if (!text_to_whole(*words, &plan->seeds)) {
            return false;
        }
    }
    return plan->seeds >= 1 && plan->seeds <= MOST_SEEDS;
}

static bool is_chosen(unsigned bits, int number)
{
    return bits == 0 || (bits >> number & 1);
}

static double mean(int64_t sum, int count)
{
    return count > 0 ? (double)sum / count : 0;
}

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

/* Prints a figure beside its target, if the runs that it needs were flown. Returns 1 for a miss. */
static int judge(const char *target, bool flown, double figure, bool met)
{
    if (flown) {
        printf("%-6s %6.1f  %s\n", met ? "met" : "MISSED", figure, target);
    }
    return flown && !met;
}

static int judge_share(const char *target, const Trial *trial, int count, int least, int most)
{
    double percent = 100 * mean(count, trial->runs);

    return judge(target, trial->runs > 0, percent, percent >= least && percent <= most);
}

static int judge_all(Trial trials[PILOTS][DIFFICULTIES], double tick_rate)
{
    const Trial *ace = trials[PILOT_ACE];
    const Trial *novice = trials[PILOT_NOVICE];
    const Trial *still = &trials[PILOT_NONE][DIFFICULTY_NORMAL];
    const Trial *near = &ace[DIFFICULTY_NORMAL];
    const Trial *far = &trials[PILOT_DISTANT][DIFFICULTY_NORMAL];
    const Trial *idlest = still;
    double ratio = far->score > 0 ? (double)near->score / (double)far->score : 0;
    int missed = 0;

    for (int pilot = 0; pilot < PILOTS; pilot++) {
        const Trial *trial = &trials[pilot][DIFFICULTY_NORMAL];
        idlest = trial->lull_ticks > idlest->lull_ticks ? trial : idlest;
    }
    double lull = idlest->lull_ticks / tick_rate;

    missed += judge_share("% of ace's runs clear Normal: at least 90", near, near->clears, 90, 100);
    missed += judge_share("% of ace's runs clear Hard: some", &ace[DIFFICULTY_HARD],
                          ace[DIFFICULTY_HARD].clears, 1, 100);
    missed +=
        judge_share("% of novice's runs clear stage 1 on Easy: at least 80",
                    &novice[DIFFICULTY_EASY], novice[DIFFICULTY_EASY].stage_clears[0], 80, 100);
    missed += judge_share("% of novice's runs clear Hard: none", &novice[DIFFICULTY_HARD],
                          novice[DIFFICULTY_HARD].clears, 0, 0);
    missed += judge_share("% of a still ship's runs get past stage 2 on Normal: none", still,
                          still->stage_clears[1], 0, 0);
    missed += judge("times distant's score is ace's, on Normal: at least 3",
                    near->runs > 0 && far->runs > 0, ratio, ratio >= 3);
    missed += judge("seconds is the longest lull outside a rest, on Normal: under 3",
                    idlest->runs > 0, lull, lull < 3);
    if (idlest->lull_wave) {
        printf("%15s(it ends in %s)\n", "", idlest->lull_wave);
    }
    return missed;
}

static int measure(const Content *content, Setup setup, const Plan *plan)
{
    static Trial trials[PILOTS][DIFFICULTIES];
    double tick_rate = (double)content->defs.tick_rate / FIXED_ONE;

    for (int pilot = 0; pilot < PILOTS; pilot++) {
        for (setup.difficulty = 0; setup.difficulty < DIFFICULTIES; setup.difficulty++) {
            Trial *trial = &trials[pilot][setup.difficulty];
            if (!is_chosen(plan->pilots, pilot) ||
                !is_chosen(plan->difficulties, setup.difficulty)) {
                continue;
            }
            for (setup.seed = 1; setup.seed <= plan->seeds; setup.seed++) {
                trial_fly(trial, content, setup, (PilotKind)pilot);
            }
            printf("%s, %s: ", PILOT_NAMES[pilot], DIFFICULTY_NAMES[setup.difficulty]);
            print_trial(trial, &content->defs.modes.items[setup.mode], tick_rate);
        }
    }
    putchar('\n');
    return judge_all(trials, tick_rate);
}

int main(int argc, char **argv)
{
    Plan plan = {.seeds = 20};
    Problems problems = {0};
    RunRequest request = request_default();
    Setup setup;

    if (argc < 2 || !read_plan(&plan, argv + 2)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Content *content = content_load(&(ContentSource){.stock = argv[1]}, &problems);
    if (content) { /* These only show, and moving them is much of the work. */
        MagazineSizes *sizes = &content->defs.magazines;
        sizes->stars = sizes->explosions = sizes->sparks = 1;
    }
    bool met = content && setup_resolve(&content->defs, &request, &setup, "balance", &problems) &&
               measure(content, setup, &plan) == 0;

    problems_print(&problems);
    problems_clear(&problems);
    content_free(content);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
