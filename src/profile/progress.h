/* The waves and boss phases that the player has reached, for the practice menu. */
#ifndef PROFILE_PROGRESS_H
#define PROFILE_PROGRESS_H

#include "game/defs.h"

typedef struct {
    char stage[NAME_SIZE];
    int32_t step;
    /* The step's name, which outlasts a change to the stage. The first release left it out, and
     * meant every step up to `step`. */
    char wave[NAME_SIZE];
} ReachedStep;

/* A zeroed one is empty. */
typedef struct {
    ReachedStep *items; /* Sorted. */
    int32_t count, capacity;
    bool unsaved;
} Progress;

/* Makes room for this many more steps, so that noting them allocates nothing. */
void progress_reserve(Progress *progress, int count);

void progress_note(Progress *progress, const StageDef *stage, int step);

/* Adds steps, and returns how many of them were new. */
int progress_merge(Progress *progress, const ReachedStep *steps, int count);

/* The furthest step of a stage that has been reached, or -1. */
int progress_furthest(const Progress *progress, const StageDef *stage);

void progress_free(Progress *progress);

#endif
