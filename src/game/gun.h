/* Guns: when an enemy fires its patterns. A gun keeps no state, as the time of
 * every volley follows from the enemy's age. */
#ifndef GAME_GUN_H
#define GAME_GUN_H

#include "game/rules.h"

/* Fires whichever of an enemy's guns are due. */
void guns_think(Game *game, const Sprite *enemy, const EnemyDef *def, int32_t side);

#endif
