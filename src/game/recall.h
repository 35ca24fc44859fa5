/* Lodge and recall. A pair that is fired with focus held lodges, in an enemy or in space, and
 * keeps its channels. There it drills, and ripens. Letting go of focus recalls every such pair.
 * Ripe ones tear out, cut what they cross, and turn the bullets on their way into medals, which
 * are worth more for each ripe pair. */
#ifndef GAME_RECALL_H
#define GAME_RECALL_H

#include "game/rules.h"

/* Only tethered pairs can lodge. */
static inline bool recall_is_on(const Game *game)
{
    return recall_def(game)->enabled && torpedo_def(game)->tether;
}

/* A player's pairs that are lodged, and those of them that are ripe. */
int recall_lodged_count(const Game *game, int player);
int recall_ripe_count(const Game *game, int player);

/* What medals are worth in a recall of this many ripe pairs; 0 for none. */
int recall_multiplier(const Game *game, int ripe_pairs);

/* How far to each side a returning pair takes bullets. */
Fixed recall_sweep(const Game *game, const Sprite *pair);

/* Lodges a pair at `at`, in `enemy`, or with NULL in space. */
void recall_lodge(Game *game, Sprite *pair, const Sprite *enemy, Vec at);

/* Recalls each of a player's pairs that is lodged, or on its way to lodge. */
void recall_release(Game *game, int player);

void recall_think_lodged(Game *game, Sprite *pair);
void recall_think_returning(Game *game, Sprite *pair);

#endif
