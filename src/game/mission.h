/* Missions: short trials with a goal, three trophies, and perhaps some controls locked. */
#ifndef GAME_MISSION_H
#define GAME_MISSION_H

#include "game/rules.h"

/* By Trophy; NULL ends the list. */
extern const char *const TROPHY_NAMES[];

static inline bool is_mission(const Game *game)
{
    return game_mode(game)->kind == MODE_MISSION;
}

static inline bool mode_locks(const ModeDef *mode, Lock lock)
{
    bool locked = false;

    for (int i = 0; i < mode->locked.count; i++) {
        locked = locked || mode->locked.items[i] == (int32_t)lock;
    }
    return locked;
}

/* What a trophy takes: a count, or in a race a time in ticks. */
static inline int32_t goal_mark(const GoalDef *goal, Trophy trophy)
{
    return (const int32_t[]){0, goal->bronze, goal->silver, goal->gold}[trophy];
}

/* True if result `a` is better than `b`. A result of 0 is none. */
static inline bool goal_beats(const GoalDef *goal, int64_t a, int64_t b)
{
    return a > 0 && (b == 0 || (goal->race > 0 ? a < b : a > b));
}

static inline Trophy goal_trophy(const GoalDef *goal, int64_t result)
{
    Trophy trophy = result > 0 ? TROPHY_GOLD : TROPHY_NONE;

    while (trophy > TROPHY_NONE && goal_beats(goal, goal_mark(goal, trophy), result)) {
        trophy--;
    }
    return trophy;
}

/* The count so far; or in a race the ticks that it took, and 0 until it is won. */
int64_t mission_result(const Game *game);

/* The input, less the buttons that the mode has locked. */
Input mission_allow(const Game *game, Input input);

/* Ends a mission or a training flight once its race is won or its last stage is over. */
void mission_think(Game *game);

#endif
