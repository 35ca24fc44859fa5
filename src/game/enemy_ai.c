#include "game/enemy_ai.h"

#include "game/effect.h"
#include "game/enemy.h"
#include "game/flight.h"
#include "game/gun.h"

enum { OFFSTAGE = 40, TRAIL_SPEED = 16 };

/* A part keeps to its socket, or trails on a rope behind the part before it. Its
 * parent is older, so the parent has already chosen this tick's velocity. */
static void ride(Game *game, Sprite *self, const Sprite *parent)
{
    Enemy *enemy = enemy_of(game, self);
    Enemy *host = enemy_of(game, parent);
    const PartDef *part = &enemy_def(game, parent)->parts.items[enemy->part];
    const Sprite *leader = part->trail > 0 ? engine_resolve(&game->engine, host->tail_end) : NULL;

    host->guarded_until = game->engine.tick + 1;
    if (leader) {
        Vec rope = vec_sub(vec_add(leader->pos, leader->vel), self->pos);
        self->vel = vec_limit(vec_sub(rope, vec_limit(rope, part->trail)), FIXED(TRAIL_SPEED));
        self->heading = angle_of(rope);
        host->tail_end = self->ref;
    } else {
        enemy->orbit = angle_wrap(enemy->orbit + part->orbit);
        Vec socket = part_socket(part, enemy->orbit, enemy->flight.side);
        self->vel = vec_sub(vec_add(vec_add(parent->pos, parent->vel), socket), self->pos);
        self->heading = angle_of(socket);
    }
}

static bool has_left(Game *game, const Sprite *self)
{
    const EnemyDef *def = enemy_def(game, self);
    Enemy *enemy = enemy_of(game, self);
    Fixed margin = int_max(def->hit_box.x, def->hit_box.y) + FIXED(OFFSTAGE);

    for (int i = 0; i < def->parts.count; i++) { /* A tail has to follow it out. */
        margin = int_min(margin + def->parts.items[i].trail * def->parts.items[i].count,
                         FIXED(FIELD_REACH));
    }
    enemy->seen = enemy->seen || field_holds(self->pos, 0);
    return !field_holds(self->pos, enemy->seen ? margin : FIXED(FIELD_REACH));
}

static void enemy_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const EnemyDef *def = enemy_def(game, self);
    Enemy *enemy = enemy_of(game, self);
    const Sprite *parent = engine_resolve(&game->engine, enemy->parent);
    const LegDef *leg = flight_leg(game->defs, &enemy->flight);
    bool is_part = enemy->parent.channel != CHANNEL_NONE;

    if (is_part ? !parent || !field_holds(self->pos, FIXED(FIELD_REACH))
                : self->age >= def->ticks) {
        enemy_explode(game, self);
        return;
    }
    if (!is_part && has_left(game, self)) {
        engine_retire(self);
        return;
    }
    if (leg && enemy->flight.leg_age == 0) {
        effect_play(game, leg->effect, self->pos);
    }
    enemy->tail_end = self->ref;
    self->vel = vec_add(flight_step(game, &enemy->flight, self->pos), enemy->drift);
    self->vel.y += def->ground ? game->play.director.ground_step : 0;
    self->heading = enemy->flight.heading;
    if (parent) {
        ride(game, self, parent);
    }
    if (!(leg && leg->quiet)) {
        guns_think(game, self, def, enemy->flight.side);
    }
}

const SpriteClass ENEMY_CLASS = {.think = enemy_think};
