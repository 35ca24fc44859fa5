/* The tables that say how some trials went. */
#ifndef BALANCE_TABLES_H
#define BALANCE_TABLES_H

#include "balance/report.h"
#include "balance/trial.h"

/* "pilots" and "stages" */
void tables_add_summary(Report *report, const Testbed *testbed, const Trial *trials, int count);

/* "deadly_waves"; and, for JSON and the charts, "runs", "waves", "deaths" and "timeline". */
void tables_add_detail(Report *report, const Testbed *testbed, const Trial *trials, int count);

#endif
