/* Keeps each press on the screen that it was meant for.
 *
 * - A press made in a menu is spent: the game sees nothing of it until it is let go.
 * - A button that was being tapped in play is shunned: menus ignore it until it has been left
 *   alone for half a second. So is one that has just backed out to the title, where Back quits. */
#ifndef UI_PRESS_GUARD_H
#define UI_PRESS_GUARD_H

#include "ui/controls.h"

/* Call it with each event, after controls_note. Returns false for a press that must be ignored. */
bool press_guard_allows(Controls *controls, Event event, bool press, bool flying, int64_t now_ms);

/* Call it when a screen interrupts play by itself, as the player may still be pressing buttons. */
void press_guard_interrupt(Controls *controls, int64_t now_ms);

void press_guard_shun(Controls *controls, Event press, int64_t now_ms);

#endif
