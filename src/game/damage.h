/* What a hit does to an enemy, and what a kill pays. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/rules.h"

/* Damage by a player's torpedo. It may kill the enemy. If it `charges`, a close hit or kill
 * charges the warp drive. */
void enemy_hurt(Game *game, Sprite *enemy, int damage, int player, bool charges);

#endif
