/* What enemies fire: bullets, which may speed up, curve and split, and beams,
 * which warn before they burn. Both live in the bullet magazine. */
#ifndef GAME_BULLET_H
#define GAME_BULLET_H

#include "game/pattern.h"

enum { BEAM_LENGTH = 900 };

extern const SpriteClass BULLET_CLASS, BEAM_CLASS;

static inline const BulletDef *bullet_def(const Game *game, const Sprite *bullet)
{
    return &game->defs->bullets.items[game->data[bullet->ref.channel].bullet.def];
}

/* Along the muzzle's heading. Returns false if the magazine is empty. */
bool bullet_spawn(Game *game, const BulletDef *def, Muzzle muzzle, Fixed speed);

/* How far a bullet curves, or a beam sweeps, in this tick. */
Angle bullet_turn(const Game *game, const Sprite *bullet);

/* The point of a beam's centre line that is nearest to `point`. */
Vec beam_nearest(Vec root, Angle heading, Vec point);

/* True if a bullet, or a beam that is burning, touches a circle. */
bool bullet_touches(const Game *game, const Sprite *bullet, Vec centre, Fixed radius);

/* Removes all that is within `radius`, and returns how many. */
int bullets_clear(Game *game, Vec centre, Fixed radius);

#endif
