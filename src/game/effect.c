#include "game/effect.h"

enum { POPUP_WIDTH = 60, POPUP_HEIGHT = 18, POPUP_BEHIND = 66, POPUP_ASIDE = 116 };

void effect_sound(Game *game, SoundId sound, Vec at)
{
    /* Pan by x: the field's edge is two thirds of full pan. */
    cues_add(&game->report.cues, sound, (at.x - FIXED(FIELD_WIDTH / 2)) / (FIELD_WIDTH * 3 / 4));
}

/* A factor from 1 - vary to 1. */
static Fixed variation(Random *random, const EmitterDef *emitter)
{
    return FIXED_ONE - random_between(random, 0, emitter->vary);
}

static bool emit(Game *game, const EffectDef *effect, int index, const EnemyDef *wreck, Vec at)
{
    const EmitterDef *emitter = &effect->particles.items[index];
    Random *random = &game->scenery.random;
    Sprite *sprite =
        engine_spawn(&game->engine, effect->explosion ? MAGAZINE_EXPLOSIONS : MAGAZINE_SPARKS,
                     KIND_PARTICLE, at);

    if (!sprite) {
        return false;
    }
    Particle *particle = &game->data[sprite->ref.channel].particle;
    *particle = (Particle){INDEX_OF(game->defs->effects, effect), index,
                           .wreck = INDEX_OF(game->defs->enemies, wreck)};
    particle->delay = random_between(random, 0, emitter->delay);
    particle->ticks = int_max(fixed_mul(emitter->ticks, variation(random, emitter)), 1);
    particle->scale = variation(random, emitter);
    particle->piece = random_between(random, 0, DEBRIS_STRIPS - 1);

    sprite->heading = emitter->heading + random_spread(random, emitter->spread / 2);
    Vec direction = vec_from_angle(sprite->heading, FIXED_ONE);
    sprite->vel = vec_scale(direction, fixed_mul(emitter->speed, variation(random, emitter)));
    sprite->pos = sprite->prev =
        vec_add(at, vec_scale(direction, random_between(random, 0, emitter->scatter)));
    return true;
}

static void play(Game *game, const EffectDef *effect, const EnemyDef *wreck, Vec at)
{
    if (!effect || !field_holds(at, FIXED(100))) {
        return;
    }
    effect_sound(game, effect->sound, at);
    game->scenery.shake = int_max(game->scenery.shake, effect->shake);
    for (int i = 0; i < effect->particles.count; i++) {
        for (int n = 0; n < effect->particles.items[i].count; n++) {
            if (!emit(game, effect, i, wreck, at)) {
                return;
            }
        }
    }
}

void effect_play(Game *game, const EffectDef *effect, Vec at)
{
    play(game, effect, NULL, at);
}

void effect_wreck(Game *game, const EnemyDef *enemy, Vec at)
{
    play(game, enemy->explosion, enemy, at);
}

void effects_think(Game *game)
{
    game->scenery.shake = game->scenery.shake * 7 / 8;
}

const EmitterDef *particle_emitter(const Game *game, const Particle *particle)
{
    return &game->defs->effects.items[particle->effect].particles.items[particle->emitter];
}

static void particle_think(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;
    const Particle *particle = &game->data[self->ref.channel].particle;

    if (self->age >= particle->delay + particle->ticks ||
        !field_holds(self->pos, FIXED(FIELD_REACH))) {
        engine_retire(self);
    } else if (self->age > particle->delay) {
        self->vel = vec_scale(self->vel, FIXED_ONE - particle_emitter(game, particle)->drag);
    }
}

/* It stands still, unseen, until its delay is over. */
static void particle_move(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;

    if (self->age >= game->data[self->ref.channel].particle.delay) {
        self->pos = vec_add(self->pos, self->vel);
    }
}

const SpriteClass PARTICLE_CLASS = {.think = particle_think, .move = particle_move};

/* Behind the ship, where no bullets are being read; or beside it, at the foot of the field. */
static Vec clear_of_ship(Vec ship)
{
    Fixed y = int_min(ship.y + FIXED(POPUP_BEHIND), FIXED(FIELD_HEIGHT - POPUP_HEIGHT));
    Fixed inward = ship.x < FIELD_MIDDLE.x ? FIXED(POPUP_ASIDE) : -FIXED(POPUP_ASIDE);
    Fixed x = ship.x + (y - ship.y < FIXED(POPUP_BEHIND - POPUP_HEIGHT) ? inward : 0);

    return (Vec){int_clamp(x, FIXED(POPUP_WIDTH), FIXED(FIELD_WIDTH - POPUP_WIDTH)), y};
}

void effect_popup(Game *game, int64_t points, int multiplier, Vec at)
{
    int reach = multiplier > 0 ? 4 : 1; /* A recall's pairs come home over some ticks. */

    at = multiplier > 0 ? clear_of_ship(at) : field_clamp(at, -FIXED(POPUP_WIDTH * 2 / 3));

    /* Merge with any pop-up that this would cover, so that quick kills show as one sum. */
    FOR_EACH_SPRITE (old, &game->engine, MAGAZINE_SPARKS) {
        const Popup *popup = &game->data[old->ref.channel].popup;
        if (old->kind == KIND_POPUP && popup->multiplier == multiplier &&
            int_abs(old->pos.x - at.x) < FIXED(POPUP_WIDTH) * reach &&
            int_abs(old->pos.y - at.y) < FIXED(POPUP_HEIGHT) * reach) {
            points += popup->points;
            engine_retire(old);
        }
    }
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_SPARKS, KIND_POPUP, at);
    if (sprite) {
        game->data[sprite->ref.channel].popup =
            (Popup){points < INT32_MAX ? (int32_t)points : INT32_MAX, multiplier};
        sprite->vel.y = multiplier > 0 ? 0 : -FIXED_ONE * 2 / 3;
    }
}

static void popup_think(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->age >= POPUP_TICKS) {
        engine_retire(self);
    }
}

const SpriteClass POPUP_CLASS = {.think = popup_think};

void effect_bolt(Game *game, Vec from, Vec to, Colour colour)
{
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_SPARKS, KIND_BOLT, from);

    if (sprite) {
        game->data[sprite->ref.channel].bolt = (Bolt){to, colour};
    }
}

static void bolt_think(Tick *tick, Sprite *self)
{
    (void)tick;
    if (self->age >= BOLT_TICKS) {
        engine_retire(self);
    }
}

const SpriteClass BOLT_CLASS = {.think = bolt_think};
