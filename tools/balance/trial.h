/* A trial: one pilot flies the campaign at one difficulty, once for each seed,
 * and takes no continue. */
#ifndef BALANCE_TRIAL_H
#define BALANCE_TRIAL_H

#include "content/content.h"
#include "pilot/pilot.h"

enum { TRIAL_STAGES = 16, TRIAL_STEPS = 64 }; /* Later ones count with the last of these. */

/* Sums over the runs. A zeroed trial has had none. */
typedef struct {
    int runs, clears, hits; /* A hit is a death, unless the pilot drops out in time. */
    int64_t score, ticks;
    int stage_clears[TRIAL_STAGES];
    int64_t stage_score[TRIAL_STAGES], stage_ticks[TRIAL_STAGES]; /* Of those that cleared it. */
    int64_t phase_ticks[TRIAL_STAGES][TRIAL_STEPS]; /* Of the boss phases that ended, */
    int phase_ends[TRIAL_STAGES][TRIAL_STEPS];      /* and how many did. */
    int deaths[TRIAL_STAGES][TRIAL_STEPS];
    int lull_ticks;        /* The longest time with nothing to shoot, outside a rest, */
    const char *lull_wave; /* and where that ended. */
} Trial;

/* Adds one run to the trial. PILOT_NONE stands still with fire held. */
void trial_fly(Trial *trial, const Content *content, Setup setup, PilotKind pilot);

#endif
