/* Flying trials, and measuring each run. */
#ifndef BALANCE_FLY_H
#define BALANCE_FLY_H

#include "balance/trial.h"

/* Fills in their sums, which are the same however many threads there are. */
void trials_fly(Trial *trials, int count, const Testbed *testbed);

#endif
