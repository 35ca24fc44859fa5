/* Where an event goes: to the top scene, or else to its menu. */
#ifndef UI_SCENE_EVENTS_H
#define UI_SCENE_EVENTS_H

#include "ui/ui.h"

/* `press` is what controls_note said of the event. */
void ui_event(Ui *ui, Event event, bool press);

/* Moves the menu again, if a direction has been held for long enough. */
void ui_repeat_press(Ui *ui);

#endif
