/* Enemies: spawning them, asking about them, and removing them. */
#ifndef GAME_ENEMY_H
#define GAME_ENEMY_H

#include "game/rules.h"

enum { HIT_FLASH_TICKS = 2 };

/* Spawns an enemy and its parts. `side` is -1 to mirror it, and `path`, if not
 * NULL, replaces its own. Returns NULL if the magazine is empty. */
Sprite *enemy_spawn(Game *game, const EnemyDef *def, Vec at, int32_t side, const PathDef *path);

/* As with strchr, the result is writable only if the game is. */
static inline Enemy *enemy_of(const Game *game, const Sprite *sprite)
{
    return (Enemy *)&game->data[sprite->ref.channel].enemy;
}

static inline const EnemyDef *enemy_def(const Game *game, const Sprite *enemy)
{
    return &game->defs->enemies.items[enemy_of(game, enemy)->def];
}

/* Its own look, or the last that its script gave it. */
static inline const Look *enemy_look(const Game *game, const Sprite *enemy)
{
    int32_t shown = enemy_of(game, enemy)->look;
    const Look *look = shown ? game->defs->code.items[shown].step->look : NULL;

    return look ? look : &enemy_def(game, enemy)->look;
}

/* Where a part sits, from its parent. */
static inline Vec part_socket(const PartDef *part, Angle orbit, int32_t side)
{
    return offset_mirror(vec_rotate(part->at, orbit), side);
}

/* True on a shielded leg of its path, while its script says so, and while its parts guard it. */
bool enemy_is_shielded(const Game *game, const Sprite *sprite);

/* False for scenery and walls, which are part of the place. */
static inline bool enemy_is_target(const EnemyDef *def)
{
    return def->body <= BODY_LOW;
}

/* True if touching it harms the ship. */
static inline bool enemy_rams(const EnemyDef *def)
{
    return def->body == BODY_SOLID;
}

/* True if it stands on the ground, or is a part of something that does. */
bool enemy_is_grounded(const Game *game, const Sprite *sprite);

/* True if it is a target, in the field and not shielded. */
bool enemy_is_vulnerable(const Game *game, const Sprite *enemy);

/* True if its hit box comes within `distance` of the point. */
bool enemy_within(const Game *game, const Sprite *enemy, Vec point, Fixed distance);

/* The nearest vulnerable enemy within `range` that is none of the `count` in `skipped`; or NULL. */
Sprite *enemy_nearest(Game *game, Vec point, Fixed range, const Sprite *const *skipped, int count);

/* For a tick of hit-stop, in which parts do not think, and so cannot renew their guard. */
void enemies_hold_guards(Game *game);

/* Blows it up, for no points. */
void enemy_explode(Game *game, Sprite *enemy);

#endif
