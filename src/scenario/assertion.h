/* An assertion is one item of a scenario's `expect`: some expectations (scenario/expectation.h),
 * and the ticks at which they must hold. */
#ifndef SCENARIO_ASSERTION_H
#define SCENARIO_ASSERTION_H

#include "run/facts.h"
#include "scenario/picture.h"

enum { SCENARIO_TICK_LIMIT = 432000 }; /* The longest scenario. */

/* "At tick N" is "always", over a span of one tick. */
typedef enum { WHEN_ALWAYS, WHEN_EVENTUALLY, WHEN_NEVER } When;

typedef struct {
    const Node *node;
    When when;
    int32_t from, until; /* UNSET is the last tick. */
    bool met;
    const Picture *picture; /* Or NULL. */
} Assertion;

/* Reports whatever in it could never be checked. */
Assertion assertion_read(Arena *arena, const Node *node, const Fact *outline, Problems *problems);

/* Settles each assertion's span, and returns the run's length: `stated_ticks`, or if that is UNSET,
 * the last tick that an assertion names. An assertion that would never be looked at is an error. */
int32_t assertions_settle(Assertion *assertions, int count, int32_t stated_ticks,
                          Problems *problems);

/* Reports each assertion that the run's present tick breaks. */
void assertions_check(Assertion *assertions, int count, const Run *run, const PictureJudge *judge,
                      Problems *problems);

#endif
