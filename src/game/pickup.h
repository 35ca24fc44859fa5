/* Pick-ups: they drift down, and give a warhead, a life, charge or points. */
#ifndef GAME_PICKUP_H
#define GAME_PICKUP_H

#include "game/rules.h"

extern const SpriteClass PICKUP_CLASS;

static inline const PickupDef *pickup_def(const Game *game, const Sprite *pickup)
{
    return &game->defs->pickups.items[game->data[pickup->ref.channel].pickup];
}

/* Does nothing if `def` is NULL. */
void pickup_spawn(Game *game, const PickupDef *def, Vec at);

void pickup_collect(Game *game, Sprite *pickup, int player);

#endif
