/* The two side panels: score, chain, lives and drive on the left; stage, boss
 * and torpedo magazine on the right. */
#ifndef GAME_HUD_H
#define GAME_HUD_H

#include "game/view.h"

void hud_draw(const View *view, DrawList *list);

/* Repeats the magazine under each ship, where the player is looking. */
void hud_draw_at_ships(const Frame *frame);

#endif
