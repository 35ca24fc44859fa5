/* The autopilot. It looks at the screen (sight.h) and answers with ordinary input, so its runs
 * record and replay like anyone's. This file decides where it would like to be; dodge.h gets it
 * there, and focus.h lodges and recalls. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "pilot/dodge.h"
#include "pilot/focus.h"

typedef enum {
    PILOT_NONE,
    PILOT_ACE,     /* Dodges, closes in, collects, lodges and recalls, and uses warp. */
    PILOT_NOVICE,  /* Sees things a quarter of a second late, and aims loosely. */
    PILOT_DISTANT, /* Dodges as the ace does, but hangs back at warp 1, and never focuses. */
    PILOT_GUNNER,  /* The ace, with focus never pressed. */
    PILOT_COUNT
} PilotKind;

/* By PilotKind; NULL ends the list. */
extern const char *const PILOT_NAMES[];

enum { PILOT_MEMORY = 16 };

typedef struct {
    int reaction_ms;
    int decide_ticks;  /* It keeps to a move for this long. */
    int range_percent; /* How far below its target it likes to be, of the ship's close range. */
    int aim_error;
    bool climbs, overdrives;
    FocusHabit habit;
} PilotStyle;

typedef struct {
    Random random;
    int32_t looks;              /* Sights taken so far. */
    Sight memory[PILOT_MEMORY]; /* The latest of them, in a ring. */
    Move moves[2][MOVE_COUNT];  /* Without focus, and with. */
    FocusState focus;
    Input input;
    Fixed aim_error;
} Pilot;

/* One pilot for each player. */
typedef struct {
    PilotKind kind;
    PilotStyle style; /* That of its kind, unless the caller changes it. */
    Pilot pilots[PLAYER_MAX];
} Autopilot;

PilotStyle pilot_style(PilotKind kind);

void autopilot_start(Autopilot *autopilot, PilotKind kind, uint32_t seed);

/* Sets every player's input for the next tick. With PILOT_NONE it does nothing. */
void autopilot_fly(Autopilot *autopilot, const Game *game, Input inputs[PLAYER_MAX]);

#endif
