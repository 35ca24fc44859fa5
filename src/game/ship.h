/* The players' ships: flying, firing, being hit, and coming back. */
#ifndef GAME_SHIP_H
#define GAME_SHIP_H

#include "game/state.h"

extern const SpriteClass SHIP_CLASS;

/* A player's ship, or NULL between lives. */
Sprite *ship_of(const Game *game, int player);

/* The ship nearest to a point, or NULL if there is none. */
const Sprite *ship_nearest(const Game *game, Vec point);

/* The way from a point to the nearest ship; straight down if there is none. */
Angle ship_bearing(const Game *game, Vec from);

/* The velocity that an input gives: the same speed in every direction. */
Vec ship_velocity(const ShipDef *def, Input input);

void ship_launch(Game *game, int player);

/* A hit. The ship dies when its grace runs out, unless it drops out of warp first. */
void ship_strike(Game *game, int player);

/* Counts down grace, safety and respawning. */
void ships_think(Game *game);

/* Draws the hit points, which must show above the bullets. */
void ships_draw_hit_points(const Frame *frame);

#endif
