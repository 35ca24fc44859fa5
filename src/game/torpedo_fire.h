/* Firing: taking a pair from the magazine, and loading it with its slot's round. */
#ifndef GAME_TORPEDO_FIRE_H
#define GAME_TORPEDO_FIRE_H

#include "game/rules.h"

/* Takes the lowest free pair from the player's magazine, and in overdrive one more. With `lodge`
 * they will lodge. Returns the cooldown, which grows with the pairs that are out; a refused shot
 * costs none. */
int torpedoes_fire(Game *game, int player, Vec from, bool lodge);

#endif
