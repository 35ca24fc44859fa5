#include "game/bullet_flight.h"

#include "game/bullet.h"
#include "game/effect.h"
#include "game/fan.h"
#include "game/pattern.h"

enum { OFFSTAGE = 24 };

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

    return game_has(game, REVISION_SPLIT_WAITS_FOR_ROOM) && split && !split->enemy &&
           fan_is_too_close(game, bullet->pos);
}

static void bullet_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const BulletDef *def = bullet_def(game, self);
    Bullet *bullet = bullet_of(game, self);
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
        bullet_steer(game, self, angle_wrap(self->heading + turn));
    }
}

const SpriteClass BULLET_CLASS = {.think = bullet_think};

static void beam_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const BulletDef *def = bullet_def(game, self);
    const Bullet *beam = bullet_of(game, self);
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
