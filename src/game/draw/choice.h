/* Drawing the choice of a round: its cards and docks, which lie under the ships. */
#ifndef GAME_DRAW_CHOICE_H
#define GAME_DRAW_CHOICE_H

#include "game/draw/view.h"

void draw_choice(const View *view, DrawList *list);

#endif
