/* The workbench: go to any wave, loop it, stop time, slow it, and see the hit
 * boxes, the paths and the trails. Or leave the waves, and try one pattern at a time. It plays on
 * beside an editor, so that a save is seen in motion. */
#ifndef UI_WORKBENCH_H
#define UI_WORKBENCH_H

#include "ui/session.h"
#include "ui/trails.h"

enum { WORKBENCH_SLOWEST = 3 };

/* Set `session`, and zero the rest. While it is closed, all but `away` stays zero. */
typedef struct {
    Session *session;
    bool away; /* The window has lost the focus, and nothing has been pressed since. */
    bool loop, paused, step, hit_boxes, show_trails, autopilot;
    int32_t slowness; /* Ticks take two to the power of this times as long. */
    Trails trails;
    const StepInfo *stopped; /* Where a script was last stopped, which has been said. */
} Workbench;

/* These four may restart the run, which leaves none if an edit has removed its mode. */
void workbench_toggle(Workbench *bench);
void workbench_press(Workbench *bench, Event press);
/* Opens the workbench on this range, or with no pattern goes back to the waves. */
void workbench_set_range(Workbench *bench, Range range);
void workbench_after_tick(Workbench *bench);

/* Call it for every event, in any scene. */
void workbench_note_event(Workbench *bench, Event event, bool press);

/* True if play should go on without the focus: it is open, or `--mod` names a folder. */
bool workbench_plays_unfocused(const Workbench *bench);

/* Call it after saved files are loaded. If the save was made in another window, and the run is
 * practice or has had to start again, it opens and loops the wave. Returns true if the run should
 * then be shown. */
bool workbench_follow_edit(Workbench *bench);

/* False while it is holding the game still. */
bool workbench_lets_tick(Workbench *bench);

/* Its trails, and its card of keys, if it is open. */
void workbench_draw(const Workbench *bench, DrawList *list);

#endif
