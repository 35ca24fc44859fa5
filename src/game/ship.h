/* The players' ships: flying, firing, being hit, and coming back. */
#ifndef GAME_SHIP_H
#define GAME_SHIP_H

#include "game/rules.h"

extern const SpriteClass SHIP_CLASS;

/* The velocity that an input gives: the same speed in every direction. */
Vec ship_velocity(const ShipDef *def, Input input);

void ship_launch(Game *game, int player);

/* A hit. The ship dies when its grace runs out, unless it drops out of warp first. */
void ship_strike(Game *game, int player);

/* Counts down grace, safety and respawning. */
void ships_think(Game *game);

#endif
