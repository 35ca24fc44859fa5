/* Counting what happens, for the stage and for the run. Results screens, missions and lessons read
 * the counts. */
#ifndef GAME_TALLY_H
#define GAME_TALLY_H

#include "game/rules.h"

/* Points that have been paid. What the warp level added to them counts as POINTS_WARP. */
void tally_points(Game *game, PointSource source, int64_t points);

/* After the chain has grown. */
void tally_kill(Game *game, bool close, bool ends_boss);

/* It is full if it has a ripe pair for every slot. */
void tally_recall(Game *game, bool full);

/* That one pair has brought home. */
void tally_medals(Game *game, int32_t count);

void tally_lodge(Game *game);
void tally_climb(Game *game);
void tally_drop(Game *game);
void tally_overdrive(Game *game);
void tally_death(Game *game);

/* One tick of fighting. */
void tally_tick(Game *game);

#endif
