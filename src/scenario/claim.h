/* A claim is one item of a scenario's `expect`: some expectations (scenario/expectation.h),
 * and the ticks at which they must hold. */
#ifndef SCENARIO_CLAIM_H
#define SCENARIO_CLAIM_H

#include "run/facts.h"

enum { TICK_LIMIT = 432000 }; /* The longest scenario. */

/* "At tick N" is "always", over a span of one tick. */
typedef enum { WHEN_ALWAYS, WHEN_EVENTUALLY, WHEN_NEVER } When;

typedef struct {
    const Node *node;
    When when;
    int32_t from, until; /* UNSET is the last tick. */
    bool met;
} Claim;

/* Reports whatever in it could never be judged. */
Claim claim_read(const Node *node, const Fact *outline, Problems *problems);

/* Settles each claim's span, and returns the run's length: `stated_ticks`, or if that is UNSET,
 * the last tick that a claim names. A claim that would never be looked at is an error. */
int32_t claims_settle(Claim *claims, int count, int32_t stated_ticks, Problems *problems);

/* Reports each claim that the run's present tick breaks. */
void claims_judge(Claim *claims, int count, const Run *run, Problems *problems);

#endif
