/* What a hit does to an enemy, and what a kill pays. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/state.h"

/* Damage by a player's torpedo. It may kill the enemy. */
void enemy_hurt(Game *game, Sprite *enemy, int damage, int player);

#endif
