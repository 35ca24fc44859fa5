/* The report that `balance` gives when no other is named. */
#include "balance/fly.h"
#include "balance/studies.h"
#include "balance/tables.h"

void study_overview(Report *report, const Testbed *testbed, PilotKind pilot)
{
    static const PilotKind PILOTS[] = {PILOT_ACE, PILOT_GUNNER, PILOT_REGULAR, PILOT_NOVICE,
                                       PILOT_DISTANT};
    int count = pilot == PILOT_NONE ? COUNT_OF(PILOTS) : 1;
    Trial *trials = trials_new(count, testbed);

    for (int i = 0; i < count; i++) {
        trial_set_pilot(&trials[i], pilot == PILOT_NONE ? PILOTS[i] : pilot);
    }
    trials_fly(trials, count, testbed);
    tables_add_summary(report, testbed, trials, count);
    tables_add_detail(report, testbed, trials, count);
    trials_free(trials, count);
}
