/* The parts of the balance report. Each flies its trials, prints how they went, and returns the
 * number of targets missed. */
#ifndef BALANCE_REPORTS_H
#define BALANCE_REPORTS_H

#include "trial.h"

/* Each pilot at each difficulty. */
int report_pilots(const Course *course);

/* The ace, with one habit changed at a time, and in each ship. */
int report_habits(const Course *course);

/* The ace, with magazines loaded from the start. */
int report_builds(const Course *course);

#endif
