/* A run as a graph: its score or its goal's count, its warp level and its deaths. */
#ifndef UI_CHART_H
#define UI_CHART_H

#include "game/draw/view.h"

enum { CHART_SAMPLES = 256, CHART_LEAST_HEIGHT = 150 };

typedef struct {
    int64_t count;
    int32_t warp, deaths, stage;
} ChartSample;

/* A zeroed one is empty. Samples are 2 to the power of `spacing` ticks apart. */
typedef struct {
    ChartSample samples[CHART_SAMPLES];
    int32_t count, spacing, ticks;
} Chart;

/* Call it after each tick. After a rewind, it forgets what came later. */
void chart_note(Chart *chart, const Game *game);

typedef struct {
    const Chart *run, *best; /* The run is drawn over the best, which may be NULL. */
    int32_t best_ticks;      /* These two are where the best will end. */
    int64_t best_count;
    Fixed shown; /* How much of the run to draw, from 0 to FIXED_ONE. */
} ChartPair;

void chart_draw(const ChartPair *pair, const View *view, DrawList *list, Box box);

#endif
