/* The autopilot. It looks at the screen (pilot/sight.h) and answers with ordinary
 * input, so its runs record and replay like anyone's. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "pilot/sight.h"

typedef enum {
    PILOT_NONE,
    PILOT_ACE,     /* Dodges, closes in, collects, and uses warp. */
    PILOT_NOVICE,  /* Sees things a quarter of a second late, and aims loosely. */
    PILOT_DISTANT, /* Dodges as the ace does, but hangs back at warp 1. */
} PilotKind;

/* By PilotKind; NULL ends the list. */
extern const char *const PILOT_NAMES[];

enum {
    PILOT_MEMORY = 16,
    PILOT_MOVES = 25 /* Staying still, and eight directions in three ways. */
};

typedef struct {
    Input input;
    Vec vel;
    int ticks; /* After these, it is imagined to stop. */
    int64_t cost;
} Move;

typedef struct {
    Random random;
    int32_t looks;              /* Sights taken so far. */
    Sight memory[PILOT_MEMORY]; /* The latest of them, in a ring. */
    Move moves[PILOT_MOVES];
    Input input;
    Fixed aim_error;
} Pilot;

/* One pilot for each player. */
typedef struct {
    PilotKind kind;
    Pilot pilots[PLAYER_MAX];
} Autopilot;

void autopilot_start(Autopilot *autopilot, PilotKind kind, uint32_t seed);

/* Sets every player's input for the next tick. With PILOT_NONE it does nothing. */
void autopilot_fly(Autopilot *autopilot, const Game *game, Input inputs[PLAYER_MAX]);

#endif
