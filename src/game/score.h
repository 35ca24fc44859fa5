/* The score, the chain and extra lives. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/rules.h"

#define SCORE_MAX INT64_C(999999999999)

/* Adds points times the warp level and the difficulty's factor, and shows them rising from `at`. */
void score_add(Game *game, int64_t points, Vec at);

/* The par time of the boss phase that is on; 0 for none. */
int32_t score_par(const Game *game);

/* What medals and lesser kills pay just now. It falls from 1 to 0 after par, so that there is
 * nothing to gain by keeping a boss alive. */
Fixed score_share(const Game *game);

/* A kill is worth the enemy's points plus the chain's, and lengthens the chain. */
void score_kill(Game *game, const EnemyDef *def, Vec at, bool close);

/* A hit keeps the chain alive. */
void score_hit(Game *game);

/* A death ends it. */
void score_death(Game *game);

/* Pays for the medals that one pair has brought home to the ship at `at`. */
void score_medals(Game *game, int32_t count, int64_t each, int multiplier, Vec at);

/* Pays the bonus for the stage that has just ended, unless its boss escaped. */
void score_stage(Game *game);

/* Counts the time, and halves the chain each time it lapses. */
void score_think(Game *game);

#endif
