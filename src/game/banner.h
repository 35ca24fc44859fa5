/* Words across the field: a stage's name, a prompt, the boss warning, the results. */
#ifndef GAME_BANNER_H
#define GAME_BANNER_H

#include "game/view.h"

void banner_draw(const View *view, DrawList *list);

#endif
