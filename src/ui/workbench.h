/* The workbench: go to any wave, loop it, stop time, slow it, and see the hit
 * boxes and the paths. */
#ifndef UI_WORKBENCH_H
#define UI_WORKBENCH_H

#include "ui/app.h"

void workbench_toggle(App *app);

/* Acts on a key, if it is one of the workbench's. */
void workbench_press(App *app, Event press);

/* False while it is holding the game still. */
bool workbench_lets_tick(App *app);

void workbench_after_tick(App *app);
void workbench_draw(const App *app, DrawList *list);

#endif
