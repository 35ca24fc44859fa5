/* A pilot's choice of move: it tries a handful against where the threats that it has seen
 * are going, and takes the cheapest. */
#ifndef PILOT_DODGE_H
#define PILOT_DODGE_H

#include "pilot/sight.h"

enum { MOVE_COUNT = 25 }; /* Staying still, and eight directions in three ways. */

typedef struct {
    Input input;
    Vec vel;
    int ticks; /* After these, it is imagined to stop. */
    int64_t cost;
} Move;

/* The moves that a ship has with these buttons held, each kept up for at least `ticks`. */
void dodge_list_moves(Move moves[MOVE_COUNT], const ShipDef *def, uint8_t buttons, int ticks);

/* Something that was seen, as it will be `ticks` later if it keeps its course. */
Shape foresee(const Shape *shape, int ticks);

typedef struct {
    const ShipDef *def;
    Vec ship, goal;
    Input last;   /* Keeping to it is a little cheaper. */
    int delay;    /* How old the sight is. */
    int interval; /* Ticks until the next choice. */
} Situation;

/* Sets `*doomed` if even the best move is about to be hit. */
Input dodge_choose(Move moves[MOVE_COUNT], const Sight *sight, const Situation *now, bool *doomed);

#endif
