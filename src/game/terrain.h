/* Terrain: moving ground, walls that push and deflect, and gravity. */
#ifndef GAME_TERRAIN_H
#define GAME_TERRAIN_H

#include "game/rules.h"

enum {
    WALL_GAP = FIXED(12), /* A wall keeps the ship this far off, */
    WALL_PUSH = FIXED(12) /* and slides it out at this speed. */
};

/* Moves the ground on by one tick. */
void ground_think(Game *game);

/* A ship's velocity, changed so that it does not fly into a wall, and slides out of one. */
Vec walls_push(const Game *game, Vec pos, Vec vel);

/* The heading at which a torpedo leaves a wall that it has hit at `at`; UNSET if it ends there. */
Angle wall_glance(const Game *game, const Sprite *wall, Vec at, Angle heading);

/* The sum of all gravity at a point, as a change of velocity in one tick. */
Vec gravity_at(Game *game, Vec point);

/* Bends bullets, and swallows those that have fallen in. */
void gravity_think(Game *game);

#endif
