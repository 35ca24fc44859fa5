#include "balance/spots.h"
#include "balance/studies.h"

void study_spots(Report *report, const Testbed *testbed)
{
    const ModeDef *mode = testbed_mode(testbed);
    int phases = 0;

    for (int i = 0; i < mode_stage_count(mode); i++) {
        phases +=
            mode_stage(mode, i)->boss ? spots_search(report, testbed, mode_stage(mode, i)) : 0;
    }
    report_judge(report, "boss phases have a safe spot: none", phases, phases == 0);
}
