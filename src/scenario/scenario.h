/* Scenarios: tests of the game, written in YAML. One sets a run up, feeds it
 * input, and says what must be true when. docs/testing.md gives the keys. */
#ifndef SCENARIO_SCENARIO_H
#define SCENARIO_SCENARIO_H

#include "run/run.h"

enum { SCENARIO_FORMAT = 1 };

typedef struct {
    Arena arena;
    Content *content;
    Run *run; /* At the tick where it ended or failed; NULL if it could not start. */
} Scenario;

/* Plays a scenario on top of `source`. Returns true if it passed; otherwise the
 * problems say why. Either way, release it with scenario_free. */
bool scenario_play(Scenario *scenario, const char *path, Bytes text, const ContentSource *source,
                   Problems *problems);

void scenario_free(Scenario *scenario);

#endif
