#include "game/homing.h"

#include "game/effect.h"
#include "game/players.h"

enum { STREAK_TICKS = 7, MEDAL_TICKS = 90, CAUGHT_WITHIN = 20 };

void medal_spawn(Game *game, Vec at, int player)
{
    Sprite *sprite = engine_spawn(&game->engine, MAGAZINE_MEDALS, KIND_MEDAL, at);
    Random *random = &game->scenery.random;

    if (sprite) {
        Angle heading = random_spread(random, ANGLE_UP);
        game->data[sprite->ref.channel].homing = (Homing){player};
        sprite->vel = vec_from_angle(heading, random_between(random, FIXED(2), FIXED(7)));
        /* Different ages make them arrive one by one. */
        sprite->age = random_between(random, 0, MEDAL_HANG_TICKS / 2);
    }
}

/* It pops out, hangs, and is then drawn to the ship ever faster. */
static void medal_think(Tick *tick, Sprite *self)
{
    Game *game = tick->world;
    const Sprite *ship = ship_of(game, game->data[self->ref.channel].homing.player);
    Fixed speed = FIXED(self->age - MEDAL_HANG_TICKS) * 3 / 2;

    if (!ship || self->age > MEDAL_TICKS) {
        engine_retire(self);
    } else if (speed <= 0) {
        self->vel = vec_scale(self->vel, FIXED_ONE * 6 / 7);
    } else if (vec_within(self->pos, ship->pos, FIXED(CAUGHT_WITHIN))) {
        /* Every other tick at most, or the sound would cut itself off. */
        effect_sound(game, game->engine.tick % 2 == 0 ? recall_def(game)->medal_sound : 0,
                     self->pos);
        engine_retire(self);
    } else {
        self->vel = vec_limit(vec_sub(ship->pos, self->pos), speed);
    }
}

const SpriteClass MEDAL_CLASS = {.think = medal_think};

void streak_spawn(Game *game, Vec at, int player, int32_t warhead)
{
    Sprite *sprite = recall_def(game)->enabled
                         ? engine_spawn(&game->engine, MAGAZINE_MEDALS, KIND_STREAK, at)
                         : NULL;

    if (sprite) {
        game->data[sprite->ref.channel].homing = (Homing){player, warhead};
    }
}

/* It takes the same time from any distance. */
static void streak_think(Tick *tick, Sprite *self)
{
    const Game *game = tick->world;
    const Sprite *ship = ship_of(game, game->data[self->ref.channel].homing.player);

    if (!ship || self->age >= STREAK_TICKS) {
        engine_retire(self);
        return;
    }
    self->vel = vec_scale(vec_sub(ship->pos, self->pos), FIXED_ONE / (STREAK_TICKS - self->age));
    self->heading = angle_of(self->vel);
}

const SpriteClass STREAK_CLASS = {.think = streak_think};
