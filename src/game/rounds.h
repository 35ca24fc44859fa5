/* Rounds: the warhead that each slot of a player's magazine fires, and its power. */
#ifndef GAME_ROUNDS_H
#define GAME_ROUNDS_H

#include "game/rules.h"

enum { MARK_LIMIT = 4 };

/* The pairs in a player's magazine. Each is a slot. */
static inline int slot_count(const Game *game)
{
    return magazine_size(&game->engine.magazines[MAGAZINE_TORPEDOES]) / MAGAZINE_PAIR;
}

/* How many of them can take a round. */
static inline int loadable_slots(const Game *game)
{
    return int_min(slot_count(game), SLOT_LIMIT);
}

const WarheadDef *slot_round(const Game *game, int player, int slot);

/* A factor on a slot's damage and medals: the ship's power, its round's at that depth, and its
 * marks. */
Fixed slot_power(const Game *game, int player, int slot);

/* The same, if this round were loaded there, which adds a mark. */
Fixed slot_power_with(const Game *game, int player, int slot, const WarheadDef *round);

void slot_load(Game *game, int player, int slot, const WarheadDef *round);

/* A round's `power` list, stretched over the slots. */
Fixed round_power_at(const Game *game, const WarheadDef *round, int slot);

#endif
