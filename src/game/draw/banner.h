/* Words across the field: a stage's name, a prompt, the boss warning, the results. */
#ifndef GAME_DRAW_BANNER_H
#define GAME_DRAW_BANNER_H

#include "game/draw/view.h"

void draw_banner(const View *view, DrawList *list);

#endif
