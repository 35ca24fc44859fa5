#include "game/torpedo_flight.h"

#include "game/effect.h"
#include "game/enemy.h"
#include "game/homing.h"
#include "game/impact.h"
#include "game/pattern.h"
#include "game/recall.h"
#include "game/terrain.h"
#include "game/theft.h"
#include "game/torpedo.h"

enum { OFFSTAGE = 16, SEEK_RANGE = 320, WIDEST = FIXED(110) };

/* Its channels are free at once; the streak home only shows that. */
static void spend(Game *game, Sprite *self)
{
    streak_spawn(game, torpedo_centre(game, self), torpedo_player(self),
                 torpedo_of(game, self)->warhead);
    torpedo_retire(game, self);
}

static void detonate(Game *game, Sprite *self, Sprite *enemy, Vec at)
{
    const WarheadDef *warhead = torpedo_warhead(game, self);

    effect_play(game, warhead->effect, at);
    impact_strike(game, self, enemy, at,
                  warhead->damage * (torpedo_twin(game, self) ? MAGAZINE_PAIR : 1));
}

/* After a hit that it survives, a round that bounces turns to the nearest other enemy. Returns
 * false if it needs one and there is none. */
static bool fly_on(Game *game, Sprite *self, const Sprite *victim)
{
    Fixed bounce = torpedo_warhead(game, self)->bounce;
    Vec centre = torpedo_centre(game, self);
    const Sprite *next = bounce > 0 ? enemy_nearest(game, centre, bounce, &victim, 1) : NULL;

    if (next) {
        self->heading = angle_toward(centre, next->pos);
    }
    return next || bounce == 0;
}

void torpedo_hit(Game *game, Sprite *torpedo, Sprite *enemy, Vec at)
{
    const EnemyDef *def = enemy_def(game, enemy);
    Torpedo *state = torpedo_of(game, torpedo);
    Angle glance = def->body == BODY_WALL ? wall_glance(game, enemy, at, torpedo->heading) : UNSET;

    state->victim = enemy->ref;
    if (glance != UNSET) {
        effect_play(game, glance != torpedo->heading ? torpedo_def(game)->deflect : NULL, at);
        torpedo->heading = glance;
    } else if (state->state == TORPEDO_LODGING) {
        recall_lodge(game, torpedo, enemy, at);
    } else if (!enemy_is_vulnerable(game, enemy)) {
        effect_play(game, torpedo_def(game)->deflect, at);
        spend(game, torpedo);
    } else if (def->hold > 0) {
        effect_play(game, torpedo_def(game)->caught, at);
        state->held = def->hold;
    } else {
        if (def->reflect) {
            pattern_fire(game, def->reflect, (Muzzle){at, enemy->ref, 1, .volley = enemy->age});
        }
        detonate(game, torpedo, enemy, at);
        if (state->pierced++ >= torpedo_warhead(game, torpedo)->pierce ||
            !fly_on(game, torpedo, enemy)) {
            spend(game, torpedo);
        }
    }
}

/* A caught torpedo rides on the shield, and keeps its channel, until it goes off. */
static void ride_shield(Game *game, Sprite *self)
{
    Torpedo *state = torpedo_of(game, self);
    Sprite *shield = engine_resolve(&game->engine, state->victim);

    if (shield && --state->held > 0) {
        self->vel = shield->vel;
        return;
    }
    if (shield && game->play.result == RESULT_PLAYING) {
        detonate(game, self, shield, torpedo_centre(game, self));
    }
    spend(game, self);
}

/* Gravity wells and a seeking warhead change where it heads, never its speed. */
static void steer(Game *game, Sprite *self)
{
    Angle seek = torpedo_warhead(game, self)->seek;
    Vec centre = torpedo_centre(game, self);
    Vec bend = {0, 0};
    const Sprite *prey = NULL;
    Fixed range = seek > 0 ? FIXED(SEEK_RANGE) : 0;

    if (!game_spend_work(game, magazine_count(&game->engine.magazines[MAGAZINE_ENEMIES]))) {
        return;
    }
    FOR_EACH_SPRITE (enemy, &game->engine, MAGAZINE_ENEMIES) {
        const EnemyDef *def = enemy_def(game, enemy);
        if (def->pull != 0 && vec_within(centre, enemy->pos, def->pull_radius)) {
            Vec pull = vec_from_angle(angle_toward(centre, enemy->pos), def->pull);
            bend = vec_limit(vec_add(bend, pull), torpedo_speed(game, self));
        }
        if (vec_within(centre, enemy->pos, range) && enemy_is_vulnerable(game, enemy)) {
            prey = enemy;
            range = vec_length(vec_sub(enemy->pos, centre));
        }
    }
    if (bend.x != 0 || bend.y != 0) {
        self->heading = angle_of(vec_add(self->vel, bend));
    }
    if (prey) {
        self->heading = angle_approach(self->heading, angle_toward(centre, prey->pos), seek);
    }
    self->vel = vec_from_angle(self->heading, torpedo_speed(game, self));
}

static bool has_flown(const Game *game, const Sprite *self, Fixed distance)
{
    return (int64_t)self->age * torpedo_speed(game, self) >= distance;
}

static bool is_out_of_range(const Game *game, const Sprite *self)
{
    Fixed range = torpedo_warhead(game, self)->range;

    return self->age >= torpedo_def(game)->ticks || (range > 0 && has_flown(game, self, range)) ||
           !field_holds(torpedo_centre(game, self), FIXED(OFFSTAGE));
}

/* At its reach, or a step before the field's edge. */
static bool must_lodge(const Game *game, const Sprite *self)
{
    Fixed reach = fixed_mul(recall_def(game)->reach, torpedo_warhead(game, self)->reach);

    return has_flown(game, self, reach) || self->age >= torpedo_def(game)->ticks ||
           !field_holds(vec_add(torpedo_centre(game, self), self->vel), 0);
}

static void fly(Game *game, Sprite *self)
{
    Torpedo *state = torpedo_of(game, self);

    steer(game, self);
    state->widened = int_min(state->widened + torpedo_warhead(game, self)->widen, WIDEST);
    effect_play(game, torpedo_def(game)->trail, torpedo_centre(game, self));
}

static void torpedo_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const Torpedo *state = torpedo_of(game, self);
    const Sprite *leader = state->follower ? torpedo_twin(game, self) : NULL;

    if (leader) {
        self->vel = leader->vel;
        self->heading = leader->heading;
    } else if (state->state == TORPEDO_LODGED) {
        recall_think_lodged(game, self);
    } else if (state->state == TORPEDO_RETURNING) {
        recall_think_returning(game, self);
    } else if (state->state == TORPEDO_STOLEN) {
        theft_think(game, self);
    } else if (state->held > 0) {
        ride_shield(game, self);
    } else if (state->state == TORPEDO_LODGING && must_lodge(game, self)) {
        recall_lodge(game, self, NULL, torpedo_centre(game, self));
    } else if (state->state == TORPEDO_FLYING && is_out_of_range(game, self)) {
        spend(game, self);
    } else {
        fly(game, self);
    }
}

const SpriteClass TORPEDO_CLASS = {.think = torpedo_think};
