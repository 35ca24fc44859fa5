/* Plays any content hard, and checks on every tick what must hold whatever the data says. */
#ifndef RIG_WORKOUT_H
#define RIG_WORKOUT_H

#include "content/content.h"
#include "pilot/pilot.h"

/* Who is playing: a pilot, or random input if the autopilot's kind is PILOT_NONE. */
typedef struct {
    Random random;
    Autopilot autopilot;
    Input inputs[PLAYER_MAX];
} Tester;

void tester_start(Tester *tester, uint32_t seed, PilotKind kind);

/* Every player's input for the next tick. */
const Input *tester_steer(Tester *tester, const Game *game);

/* Any start that the data allows, in this mode or in any. */
Setup workout_setup_in(const Defs *defs, const ModeDef *mode, Random *random);
Setup workout_setup(const Defs *defs, Random *random);

/* Asserts that each busy channel has exactly one live sprite, and a free one none. */
void workout_check_channels(const Engine *engine);

/* Draws the game with random view options. The list is good until the next call. */
const DrawList *workout_draw(const Game *game, Random *random);

/* Plays and draws a run that the seed chooses, and returns it, good until the next call.
 * A run with thousands of sprites is cut short, so that none takes long. */
const Game *workout_play(const Defs *defs, uint32_t seed, int ticks);

/* The bytes that are allocated just now. */
size_t workout_memory(void);

/* A whole number from the environment, by which a test can be made longer. */
int workout_setting(const char *name, int fallback);

/* Shows which seed is being tried, in one place on the line, so that a crash leaves it there. */
void workout_announce(uint32_t seed);

#endif
