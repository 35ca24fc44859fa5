#include "game/bullet.h"

#include "game/effect.h"

enum { OFFSTAGE = 24, TOP_SPEED = 64 };

bool bullet_spawn(Game *game, const BulletDef *def, Muzzle muzzle, Fixed speed)
{
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_BULLETS,
                                  def->beam ? KIND_BEAM : KIND_BULLET, muzzle.at);

    if (!sprite) {
        return false;
    }
    Bullet *bullet = &game->data[sprite->ref.channel].bullet;
    const Sprite *owner = engine_resolve(&game->engine, muzzle.owner);

    *bullet = (Bullet){INDEX_OF(game->defs->bullets, def), muzzle.side,
                       int_clamp(speed, 0, FIXED(TOP_SPEED))};
    sprite->heading = muzzle.heading;
    if (!def->beam) {
        sprite->vel = vec_from_angle(sprite->heading, bullet->speed);
    } else if (owner) {
        bullet->owner = owner->ref;
        bullet->offset = vec_sub(muzzle.at, owner->pos);
    }
    return true;
}

Angle bullet_turn(const Game *game, const Sprite *bullet)
{
    const BulletDef *def = bullet_def(game, bullet);

    return bullet->age < def->turn_ticks ? def->turn * game->data[bullet->ref.channel].bullet.side
                                         : 0;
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

/* The speed after one more tick. A bullet that is past its limit already keeps its speed. */
static Fixed accelerated(const Game *game, const BulletDef *def, Fixed speed)
{
    Fixed next = speed + def->accelerate;

    if (!game_has(game, REVISION_SPEED_LIMITS_ONE_WAY)) {
        return int_clamp(next, def->min_speed, def->max_speed);
    }
    return int_clamp(next, int_min(speed, def->min_speed), int_max(speed, def->max_speed));
}

/* Next to a ship a split could not fire, so the bullet flies on until it can. */
static bool must_wait_to_split(const Game *game, const Sprite *bullet)
{
    const PatternDef *split = bullet_def(game, bullet)->split;

    return game_has(game, REVISION_SPLIT_WAITS_FOR_ROOM) && split &&
           pattern_is_too_close(game, split, bullet->pos);
}

static void bullet_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const BulletDef *def = bullet_def(game, self);
    Bullet *bullet = &game->data[self->ref.channel].bullet;
    Angle turn = bullet_turn(game, self);

    if (!field_holds(self->pos, FIXED(OFFSTAGE))) {
        engine_retire(self);
    } else if (self->age >= def->ticks && !must_wait_to_split(game, self)) {
        engine_retire(self);
        if (def->split) {
            pattern_fire(game, def->split,
                         (Muzzle){.at = self->pos, .side = bullet->side, .heading = self->heading});
        }
    } else if (turn != 0 || def->accelerate != 0) {
        if (def->accelerate != 0) {
            bullet->speed = accelerated(game, def, bullet->speed);
        }
        self->heading = angle_wrap(self->heading + turn);
        self->vel = vec_from_angle(self->heading, bullet->speed);
    }
}

const SpriteClass BULLET_CLASS = {.think = bullet_think};

static void beam_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const BulletDef *def = bullet_def(game, self);
    const Bullet *beam = &game->data[self->ref.channel].bullet;
    const Sprite *owner = engine_resolve(&game->engine, beam->owner);
    int32_t burnt = self->age - def->warning;

    if (burnt >= def->ticks || (!owner && beam->owner.channel != CHANNEL_NONE)) {
        engine_retire(self);
        return;
    }
    if (owner) {
        self->vel = vec_sub(vec_add(vec_add(owner->pos, owner->vel), beam->offset), self->pos);
    }
    if (burnt == 0) {
        effect_sound(game, def->beam_sound, self->pos);
    }
    /* It sweeps while it warns too, which shows the way that it will go. */
    self->heading = angle_wrap(self->heading + bullet_turn(game, self));
}

const SpriteClass BEAM_CLASS = {.think = beam_think};
