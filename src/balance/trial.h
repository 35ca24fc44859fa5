/* A trial: one pilot flies one way, once for each seed, and takes no continue. */
#ifndef BALANCE_TRIAL_H
#define BALANCE_TRIAL_H

#include "balance/sums.h"
#include "content/content.h"
#include "pilot/pilot.h"

enum { TRIAL_HOURS = 2 }; /* A run is stopped after this long. */

typedef void Job(void *context, int number);

/* Runs jobs side by side. The caller brings it, as threads are the platform's. */
typedef struct {
    void *self;
    void (*expect)(void *self, int total); /* This many jobs come next, for a progress bar. */
    void (*run)(void *self, Job *job, void *context, int count); /* In any order. */
} JobRunner;

/* How far a run goes from where it starts. */
typedef enum { SPAN_RUN, SPAN_STAGE, SPAN_WAVE } Span;

/* What every trial starts from. */
typedef struct {
    const Content *content;
    Setup setup; /* Its seed is the first. */
    int seeds;
    Span span;
    int32_t tick_limit; /* Or 0, for TRIAL_HOURS. */
    JobRunner runner;
} Testbed;

typedef struct {
    PilotKind pilot;
    int32_t difficulty; /* A Difficulty. */
} Entrant;

typedef struct {
    Setup setup;
    PilotKind pilot; /* PILOT_NONE stands still with fire held. */
    PilotStyle style;
    bool half_pairs;
    bool no_offers; /* It ends with the rounds that it began with. */
    bool endless_lives;
    bool census;
    const StageDef *only_stage; /* These two are set by trial_limit_to. */
    int stages_before;

    /* The testbed's data as the trial changes it. `defs` points to `mode`. */
    Defs defs;
    ModeDef mode;
    Sums sums;
} Trial;

/* Each is the ace's, as the testbed sets it up. */
Trial *trials_new(int count, const Testbed *testbed);
void trials_free(Trial *trials, int count);

void trial_set_pilot(Trial *trial, PilotKind pilot);

/* Has a trial fly one stage alone, with the rounds and the warp that a run would bring to it. */
void trial_limit_to(Trial *trial, const Testbed *testbed, const StageDef *stage);

/* Makes its data, once it is set up; then starts any number of its runs. */
void trial_make_data(Trial *trial, const Testbed *testbed);
void trial_start_game(Game *game, const Trial *trial, uint32_t seed);

static inline const ModeDef *testbed_mode(const Testbed *testbed)
{
    return &testbed->content->defs.modes.items[testbed->setup.mode];
}

static inline double testbed_seconds(const Testbed *testbed, double ticks)
{
    return ticks * FIXED_ONE / testbed->content->defs.tick_rate;
}

static inline int32_t testbed_tick_limit(const Testbed *testbed)
{
    return testbed->tick_limit > 0
               ? testbed->tick_limit
               : fixed_mul(TRIAL_HOURS * 3600, testbed->content->defs.tick_rate);
}

static inline double trial_score(const Trial *trial)
{
    return per_run(&trial->sums, SUM_SCORE);
}

/* 0 if `whole` scored nothing. */
static inline double score_ratio(const Trial *part, const Trial *whole)
{
    return mean(part->sums.of[SUM_SCORE], whole->sums.of[SUM_SCORE]);
}

#endif
