#include "game/pickup.h"

#include "game/effect.h"
#include "game/score.h"
#include "game/warp.h"

enum { MARGIN = 30 };

void pickup_spawn(Game *game, const PickupDef *def, Vec at)
{
    Sprite *sprite = def ? engine_spawn(&game->engine, MAGAZINE_PICKUPS, KIND_PICKUP,
                                        field_clamp(at, -FIXED(MARGIN)))
                         : NULL;

    if (sprite) {
        game->data[sprite->ref.channel].pickup = INDEX_OF(game->defs->pickups, def);
        sprite->vel.y = def->speed;
    }
}

void pickup_collect(Game *game, Sprite *pickup, int player)
{
    const PickupDef *def = pickup_def(game, pickup);

    if (def->warhead) {
        game->play.players[player].warhead = INDEX_OF(game->defs->warheads, def->warhead);
    }
    game->play.lives = int_min(game->play.lives + def->lives, LIVES_MAX);
    warp_charge(game, def->charge);
    score_add(game, def->score, pickup->pos);
    effect_play(game, def->effect, pickup->pos);
    engine_retire(pickup);
}

static void pickup_think(Tick *tick, Sprite *self)
{
    (void)tick;
    if (!field_holds(self->pos, FIXED(MARGIN))) {
        engine_retire(self);
    }
}

const SpriteClass PICKUP_CLASS = {.think = pickup_think};
