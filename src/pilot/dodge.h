/* A pilot's choice of move: it tries a handful against where the threats that it has seen
 * are going, and takes the cheapest. */
#ifndef PILOT_DODGE_H
#define PILOT_DODGE_H

#include "pilot/sight.h"

enum {
    DODGE_TICKS = 25, /* How far ahead a move is tested. */
    MOVE_LIMIT = 41   /* Staying still, and eight directions in five ways. */
};

typedef struct {
    Input input;
    Vec vel;
    int ticks; /* After these, it is imagined to stop. */
    int64_t cost;
} Move;

typedef struct {
    Move items[MOVE_LIMIT];
    int count;
} Moves;

/* The moves that a ship has with these buttons held. A pilot that cannot change its mind on every
 * tick needs `more_lengths`. */
void dodge_list_moves(Moves *moves, const ShipDef *def, uint8_t buttons, bool more_lengths);

/* Nothing that stays further than this from the ship matters to a move made `delay` ticks on. */
Fixed dodge_reach(const ShipDef *def, int margin, int delay);

typedef struct {
    const ShipDef *def;
    Vec ship, goal;
    Input last;   /* Keeping to it is a little cheaper. */
    int delay;    /* How old the sight is. */
    int interval; /* Ticks until the next choice. */
    int margin;   /* Passing nearer than this many pixels starts to cost. */
} Situation;

/* Sets `*doomed` if even the best move is about to be hit. */
const Move *dodge_choose(Moves *moves, const Sight *sight, const Situation *now, bool *doomed);

#endif
