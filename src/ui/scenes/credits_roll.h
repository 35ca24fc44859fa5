/* An ending's roll: the cast of each stage that was flown, the run's figures, and the credits. */
#ifndef UI_SCENES_CREDITS_ROLL_H
#define UI_SCENES_CREDITS_ROLL_H

#include "game/state.h"
#include "text/strings.h"

/* Draws it in `box`, risen so many pixels from below, and returns true once it has all gone by.
 * `list` may be NULL. */
bool credits_roll(const Game *game, const Strings *strings, DrawList *list, Box box, int risen);

#endif
