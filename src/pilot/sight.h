/* What a player can see on the screen at one tick. It is all that an autopilot
 * is given: no paths, no timers, no random numbers, nothing outside the field. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "game/state.h"

enum { SIGHT_THREATS = 256, SIGHT_TARGETS = 48 };

typedef struct {
    Vec pos, vel;
    Vec half; /* Half the size of its box. For a beam, x is half its width. */
    bool beam;
    Angle heading, turn; /* Of a beam, and how far it is seen to sweep each tick. */
} Shape;

typedef struct {
    Shape threats[SIGHT_THREATS]; /* Bullets, beams and hulls near the ship. */
    Shape targets[SIGHT_TARGETS]; /* Enemies that can be hurt. */
    int threat_count, target_count;
    bool has_pickup;
    Vec pickup;
    bool can_climb; /* The HUD says so. */
    bool struck;    /* The ship has turned red. */
} Sight;

/* Looks from a player's ship, which must exist. */
void sight_take(Sight *sight, const Game *game, int player);

#endif
