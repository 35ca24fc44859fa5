/* Medals and streaks, which home in on a ship. They only show: like particles, they have their
 * own magazine and random numbers, and no points depend on them. */
#ifndef GAME_HOMING_H
#define GAME_HOMING_H

#include "game/rules.h"

enum { MEDAL_HANG_TICKS = 14 };

extern const SpriteClass MEDAL_CLASS, STREAK_CLASS;

void medal_spawn(Game *game, Vec at, int player);

/* Shows a spent pair's channels going home. */
void streak_spawn(Game *game, Vec at, int player, int32_t warhead);

#endif
