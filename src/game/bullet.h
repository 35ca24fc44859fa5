/* What enemies fire: bullets, which may speed up, curve and split, and beams,
 * which warn before they burn. Both live in the bullet magazine. */
#ifndef GAME_BULLET_H
#define GAME_BULLET_H

#include "game/rules.h"

enum { BEAM_LENGTH = 900, BULLET_TOP_SPEED = 64 };

/* Where and how a volley is fired. */
typedef struct {
    Vec at;
    SpriteRef owner; /* The enemy that fires, if any. A beam is fixed to it. */
    int32_t side;    /* -1 mirrors the pattern. */
    Angle heading;   /* What an unaimed pattern is turned by. */
    int32_t volley;  /* How many volleys came before this one; it drives `spin`. */
} Muzzle;

/* As with strchr, the result is writable only if the game is. */
static inline Bullet *bullet_of(const Game *game, const Sprite *sprite)
{
    return (Bullet *)&game->data[sprite->ref.channel].bullet;
}

static inline const BulletDef *bullet_def(const Game *game, const Sprite *bullet)
{
    return &game->defs->bullets.items[bullet_of(game, bullet)->def];
}

/* A pattern's own factor on speeds, times those of the difficulty, warp level and mode. */
Fixed bullet_pace(const Game *game, Fixed own);

static inline Fixed bullet_speed_at(Fixed speed, Fixed pace)
{
    return int_clamp(fixed_mul(speed, pace), -FIXED(BULLET_TOP_SPEED), FIXED(BULLET_TOP_SPEED));
}

/* Along the muzzle's heading. Returns NULL if the magazine is empty. */
Sprite *bullet_spawn(Game *game, const BulletDef *def, Muzzle muzzle, Fixed speed);

/* Turns it, and sets a bullet's velocity from its speed and drift. */
static inline void bullet_steer(const Game *game, Sprite *sprite, Angle heading)
{
    const Bullet *bullet = bullet_of(game, sprite);

    sprite->heading = heading;
    if (sprite->kind == KIND_BULLET) {
        sprite->vel = vec_add(vec_from_angle(heading, bullet->speed), bullet->drift);
    }
}

/* How far a bullet curves, or a beam sweeps, in this tick. */
static inline Angle bullet_turn(const Game *game, const Sprite *bullet)
{
    const BulletDef *def = bullet_def(game, bullet);

    return bullet->age < def->turn_ticks ? def->turn * bullet_of(game, bullet)->side : 0;
}

/* The point of a beam's centre line that is nearest to `point`. */
Vec beam_nearest(Vec root, Angle heading, Vec point);

/* True if a bullet, or a beam that is burning, touches a circle. */
bool bullet_touches(const Game *game, const Sprite *bullet, Vec centre, Fixed radius);

/* Removes all that is within `radius`, and returns how many. */
int bullets_clear(Game *game, Vec centre, Fixed radius);

#endif
