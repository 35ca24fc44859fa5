/* Enemies. There is one sprite class for all of them, bosses and their parts
 * too: what each does is its EnemyDef, a path, and some guns. */
#ifndef GAME_ENEMY_H
#define GAME_ENEMY_H

#include "game/state.h"

extern const SpriteClass ENEMY_CLASS;

/* Spawns an enemy and its parts. `side` is -1 to mirror it, and `path`, if not
 * NULL, replaces its own. Returns NULL if the magazine is empty. */
Sprite *enemy_spawn(Game *game, const EnemyDef *def, Vec at, int32_t side, const PathDef *path);

static inline const EnemyDef *enemy_def(const Game *game, const Sprite *enemy)
{
    return &game->defs->enemies.items[game->enemies[enemy->ref.channel].def];
}

/* False outside the field, on a shielded leg, and while its parts guard it. */
bool enemy_is_vulnerable(const Game *game, const Sprite *enemy);

/* True if its hit box comes within `distance` of the point. */
bool enemy_within(const Game *game, const Sprite *enemy, Vec point, Fixed distance);

/* Damage by a player's torpedo. It may be the end of the enemy. */
void enemy_hurt(Game *game, Sprite *enemy, int damage, int player);

/* Blows it up, for no points. */
void enemy_scuttle(Game *game, Sprite *enemy);

#endif
