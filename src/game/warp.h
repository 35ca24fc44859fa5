/* The warp drive. Close kills charge it; the player chooses when to climb a
 * level, for a higher multiplier and a faster game, and when to spend one by
 * dropping out, which is the bomb. */
#ifndef GAME_WARP_H
#define GAME_WARP_H

#include "game/state.h"

bool warp_can_climb(const Game *game);
bool warp_can_drop(const Game *game);

void warp_charge(Game *game, int32_t amount);

/* Does nothing unless the drive is charged. */
void warp_climb(Game *game, Vec at);

/* Turns the bullets near `at` into points. Returns false if there is nothing to spend. */
bool warp_drop(Game *game, Vec at);

/* Back to warp 1, for a new life. */
void warp_reset(Game *game);

#endif
