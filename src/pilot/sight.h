/* What a player can see on the screen at one tick. It is all that an autopilot
 * is given: no paths, no timers, no random numbers, nothing outside the field. */
#ifndef PILOT_SIGHT_H
#define PILOT_SIGHT_H

#include "pilot/shape.h"

enum {
    SIGHT_THREATS = 1024,
    SIGHT_BULLETS = 1024,
    SIGHT_TARGETS = 128,
    SIGHT_WALLS = 32,
    SIGHT_BEAMS = 32,
    SIGHT_PAIRS = 16
};

typedef struct {
    Shape threats[SIGHT_THREATS]; /* Bullets, beams and hulls that may come near the ship. */
    Shape targets[SIGHT_TARGETS]; /* Enemies that can be hurt. */
    Shape walls[SIGHT_WALLS];
    int threat_count, target_count, wall_count;
    struct {
        SpriteRef ref;
        Angle heading;
    } beams[SIGHT_BEAMS]; /* Kept so that the next look can tell how they sweep. */
    int beam_count;
    int32_t tick;
    bool has_pickup;
    Vec pickup;
    Vec bullets[SIGHT_BULLETS]; /* All in the field, a moment from now. */
    int bullet_count;
    struct {
        Vec pos;
        Fixed sweep;
    } ripe[SIGHT_PAIRS];
    int ripe_count, lodged_count, stolen_count, in_hand;
    bool choosing; /* A round is on offer, and `choice` is the card or the dock to fly to. */
    Vec choice;

    /* What the HUD says. */
    int warp;
    bool can_climb, at_top, overdrive;
    Fixed charge; /* From 0 to FIXED_ONE. */

    bool struck; /* The ship has turned red. */
    bool safe;   /* It is in its bubble. */
} Sight;

/* A threat is whatever will come within `reach` of where the ship is now, across or along the
 * field, in the next `ticks`. */
typedef struct {
    Fixed reach;
    int ticks;
    const Sight *last; /* The look before this one, or NULL. */
} Gaze;

/* Looks from a player's ship, which must exist. */
void sight_take(Sight *sight, const Game *game, int player, Gaze gaze);

#endif
