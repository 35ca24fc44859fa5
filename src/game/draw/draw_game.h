/* Drawing a whole frame of the game. */
#ifndef GAME_DRAW_DRAW_GAME_H
#define GAME_DRAW_DRAW_GAME_H

#include "game/draw/view.h"

/* Adds the field, the HUD and any overlay to the list. */
void draw_game(const View *view, DrawList *list, Fixed blend);

/* Only the field, in its usual place. */
void draw_field(const View *view, DrawList *list, Fixed blend);

#endif
