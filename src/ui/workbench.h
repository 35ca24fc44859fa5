/* The workbench: go to any wave, loop it, stop time, slow it, and see the hit
 * boxes and the paths. */
#ifndef UI_WORKBENCH_H
#define UI_WORKBENCH_H

#include "ui/session.h"

/* Set `session`, and zero the rest. While it is closed, the rest stays zero. */
typedef struct {
    Session *session;
    bool loop, paused, step, hit_boxes;
    int32_t slowness; /* Ticks take two to the power of this times as long. */
} Workbench;

/* These three may restart the run, which leaves none if an edit has removed its mode. */
void workbench_toggle(Workbench *bench);
void workbench_press(Workbench *bench, Event press);
void workbench_after_tick(Workbench *bench);

/* False while it is holding the game still. */
bool workbench_lets_tick(Workbench *bench);

void workbench_draw(const Workbench *bench, DrawList *list);

#endif
