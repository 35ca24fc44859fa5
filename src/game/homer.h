/* Medals and streaks, which fly to a ship, and the bolts of an arc. They only show: like
 * particles, they have their own magazines and random numbers, and no points depend on them. */
#ifndef GAME_HOMER_H
#define GAME_HOMER_H

#include "game/rules.h"

enum { BOLT_TICKS = 7, MEDAL_HANG_TICKS = 14 };

extern const SpriteClass MEDAL_CLASS, STREAK_CLASS, BOLT_CLASS;

void medal_spawn(Game *game, Vec at, int player);

/* Shows a spent pair's channels going home. */
void streak_spawn(Game *game, Vec at, int player, int32_t warhead);

void bolt_spawn(Game *game, Vec from, Vec to, Colour colour);

#endif
