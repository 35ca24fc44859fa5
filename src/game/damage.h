/* Hurting and destroying enemies, and what a kill pays. */
#ifndef GAME_DAMAGE_H
#define GAME_DAMAGE_H

#include "game/rules.h"

/* Damage by a player's torpedo. It may kill the enemy. If it `charges`, a close hit or kill
 * charges the warp drive. */
void enemy_hurt(Game *game, Sprite *enemy, int damage, int player, bool charges);

/* Blows up every target, ends every emitter and removes every bullet, for no points. Returns the
 * number of bullets. */
int clear_field(Game *game);

#endif
