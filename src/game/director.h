/* The director runs a mode's stages. Each goes through the same acts:
 *
 *     waves -> warning -> boss -> results -> jump -> the next stage
 *
 * A boss is one enemy for each phase, each appearing where the last one fell. */
#ifndef GAME_DIRECTOR_H
#define GAME_DIRECTOR_H

#include "game/state.h"

/* A stage's steps are its waves and then its boss's phases. */
int stage_step_count(const StageDef *stage);
const char *stage_step_name(const StageDef *stage, int step);

const StageDef *director_stage(const Game *game);

/* The wave, or the boss phase, that is on. NULL during any other act. */
const WaveDef *director_wave(const Game *game);
const PhaseDef *director_phase(const Game *game);

/* The factor by which a looping mode has sped waves and bullets up. */
Fixed director_ramp(const Game *game);

void director_start(Game *game);
void director_think(Game *game);
void director_end_run(Game *game, Result result);

#endif
