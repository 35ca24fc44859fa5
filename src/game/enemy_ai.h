/* What an enemy does on each tick: fly its path or ride on its parent, fire, and leave.
 * One class serves all enemies, bosses and their parts too; the EnemyDef makes the difference. */
#ifndef GAME_ENEMY_AI_H
#define GAME_ENEMY_AI_H

#include "engine/engine.h"

extern const SpriteClass ENEMY_CLASS;

#endif
