/* The interpreter: arithmetic, jumps, waits and calls. It hands senses and actions on. */
#ifndef GAME_SCRIPT_TASK_H
#define GAME_SCRIPT_TASK_H

#include "game/script_turn.h"

/* Runs each of the actor's tasks that is due, until it waits or ends. A script that passes a limit
 * is stopped, and named in the game's report. */
void tasks_run(Turn *turn);

#endif
