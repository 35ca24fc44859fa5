/* The warp drive. Close fire charges it, and above warp 1 it leaks. When it is full the player
 * may climb a level, for a higher multiplier and a faster game, or at the top go into overdrive,
 * which costs a level when it ends. Dropping out, the bomb, costs a level too. */
#ifndef GAME_WARP_H
#define GAME_WARP_H

#include "game/rules.h"

/* True if the climb button would do something: climb, or start overdrive. */
bool warp_can_climb(const Game *game);
bool warp_can_drop(const Game *game);

bool warp_is_at_top(const Game *game);

/* True if the drive leaks, and a level is about to be lost. */
bool warp_is_low(const Game *game);

/* From 0 to FIXED_ONE, for a bar: the charge, or in overdrive the time left. */
Fixed warp_fullness(const Game *game);

void warp_charge(Game *game, int32_t amount);

/* Does nothing unless warp_can_climb. */
void warp_climb(Game *game, Vec at);

/* Turns the bullets near `at` into points. Returns false if there is nothing to spend. */
bool warp_drop(Game *game, Vec at);

/* Back to warp 1, for a new life. */
void warp_reset(Game *game);

/* Leaks, and counts overdrive down. */
void warp_think(Game *game);

#endif
