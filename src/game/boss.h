/* A boss is one enemy for each phase, each appearing where the last one fell. */
#ifndef GAME_BOSS_H
#define GAME_BOSS_H

#include "game/rules.h"

typedef enum { PHASE_ON, PHASE_BEATEN, PHASE_TIMED_OUT } PhaseResult;

/* Runs a tick of the phase. When it ends, the field has been cleared and any points paid. */
PhaseResult boss_think(Game *game, const PhaseDef *phase);

#endif
