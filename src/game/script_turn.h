/* One actor's turn in one tick: what the parts of the script machine share. */
#ifndef GAME_SCRIPT_TURN_H
#define GAME_SCRIPT_TURN_H

#include "game/rules.h"

typedef struct {
    Game *game;
    Actor *actor;
    Task *task;
    Vec muzzle;    /* Where the next shot comes from, from the actor. */
    int32_t steps; /* Left in this turn. What takes longer than an instruction spends more. */
    bool vanished;
    Number *top; /* Past the last value on the stack. */
} Turn;

static inline Number turn_pop(Turn *turn)
{
    return *--turn->top; /* NOLINT(clang-analyzer-core.uninitialized.UndefReturn) */
}

#endif
