/* Finding the players' ships. */
#ifndef GAME_PLAYERS_H
#define GAME_PLAYERS_H

#include "game/rules.h"

/* A player's ship, or NULL between lives. */
Sprite *ship_of(const Game *game, int player);

/* Whose ship this is: 0 or 1. */
int player_of(const Game *game, const Sprite *ship);

/* The ship nearest to a point, or NULL if there is none. */
const Sprite *ship_nearest(const Game *game, Vec point);

/* The direction from a point to the nearest ship; straight down if there is none. */
Angle ship_bearing(const Game *game, Vec from);

#endif
