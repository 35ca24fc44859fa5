/* A trial: one pilot flies the campaign one way, once for each seed, and takes no continue. */
#ifndef BALANCE_TRIAL_H
#define BALANCE_TRIAL_H

#include "content/content.h"
#include "pilot/pilot.h"

enum { TRIAL_STAGES = 16, TRIAL_STEPS = 64 }; /* Later ones count with the last of these. */

typedef struct {
    Setup setup;
    PilotKind pilot; /* PILOT_NONE stands still with fire held. */
    PilotStyle style;
    bool half_pairs;
    bool no_offers; /* It ends with the rounds that it began with. */

    /* Sums over the runs. */
    int runs, clears, hits; /* A hit is a death, unless the pilot drops out in time. */
    int64_t score, ticks;
    int64_t fighting_ticks, focused_ticks, top_warp_ticks;
    int64_t range, range_ticks; /* To the nearest enemy, while there is one. */
    int64_t medals, recalls, overdrives;
    int stage_clears[TRIAL_STAGES];
    int64_t stage_score[TRIAL_STAGES], stage_ticks[TRIAL_STAGES]; /* Of those that cleared it. */
    int64_t phase_ticks[TRIAL_STAGES][TRIAL_STEPS]; /* Of the boss phases that ended, */
    int phase_ends[TRIAL_STAGES][TRIAL_STEPS];      /* and how many did. */
    int deaths[TRIAL_STAGES][TRIAL_STEPS];
    int lull_ticks;        /* The longest time with nothing to shoot, outside a rest, */
    const char *lull_wave; /* and where that ended. */
} Trial;

/* What every trial starts from. */
typedef struct {
    const Content *content;
    Setup setup; /* The campaign, on Normal. */
    int seeds;
} Course;

void trial_prepare(Trial *trial, const Course *course, PilotKind pilot);

/* Flies the trials, several at a time. */
void trials_fly(Trial *trials, int count, const Course *course);

static inline double mean(int64_t sum, int64_t count)
{
    return count > 0 ? (double)sum / (double)count : 0;
}

static inline double trial_score(const Trial *trial)
{
    return mean(trial->score, trial->runs);
}

/* Prints a figure beside its target. Returns 1 for a miss. */
int judge(const char *target, double figure, bool met);

#endif
