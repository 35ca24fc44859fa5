/* The two side panels: score, chain, lives and drive on the left; stage, boss
 * and torpedo magazine on the right. */
#ifndef GAME_DRAW_HUD_H
#define GAME_DRAW_HUD_H

#include "game/draw/view.h"

void draw_hud(const View *view, DrawList *list);

#endif
