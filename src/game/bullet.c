#include "game/bullet.h"

#include "game/effect.h"
#include "game/stage.h"

Fixed bullet_pace(const Game *game, Fixed own)
{
    Fixed factor = fixed_mul(game_difficulty(game)->bullet_speed, warp_level(game)->bullet_speed);

    return fixed_mul(fixed_mul(factor, stage_speed_ramp(game)), own);
}

Sprite *bullet_spawn(Game *game, const BulletDef *def, Muzzle muzzle, Fixed speed)
{
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_BULLETS,
                                  def->beam ? KIND_BEAM : KIND_BULLET, muzzle.at);

    if (!sprite) {
        return NULL;
    }
    Bullet *bullet = bullet_of(game, sprite);
    const Sprite *owner = engine_resolve(&game->engine, muzzle.owner);

    *bullet = (Bullet){INDEX_OF(game->defs->bullets, def), muzzle.side, speed};
    bullet_steer(game, sprite, muzzle.heading);
    if (def->beam && owner) {
        bullet->owner = owner->ref;
        bullet->offset = vec_sub(muzzle.at, owner->pos);
    }
    return sprite;
}

Vec beam_nearest(Vec root, Angle heading, Vec point)
{
    Vec along = vec_from_angle(heading, FIXED_ONE);

    return vec_add(root, vec_scale(along, int_clamp(vec_dot(vec_sub(point, root), along), 0,
                                                    FIXED(BEAM_LENGTH))));
}

static Vec nearest_point(const Sprite *bullet, Vec point)
{
    return bullet->kind == KIND_BEAM ? beam_nearest(bullet->pos, bullet->heading, point)
                                     : bullet->pos;
}

bool bullet_touches(const Game *game, const Sprite *bullet, Vec centre, Fixed radius)
{
    const BulletDef *def = bullet_def(game, bullet);

    return vec_within(nearest_point(bullet, centre), centre, radius + def->radius) &&
           !(def->beam && bullet->age < def->warning);
}

int bullets_clear(Game *game, Vec centre, Fixed radius)
{
    int count = 0;

    FOR_EACH_SPRITE (bullet, &game->engine, MAGAZINE_BULLETS) {
        if (vec_within(nearest_point(bullet, centre), centre, radius)) {
            effect_play(game, warp_def(game)->cancel, bullet->pos);
            engine_retire(bullet);
            count++;
        }
    }
    return count;
}
