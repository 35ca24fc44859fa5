/* Drawing the players' ships and their torpedoes. */
#ifndef GAME_DRAW_SHIPS_H
#define GAME_DRAW_SHIPS_H

#include "engine/engine.h"

void draw_ship(const Frame *frame, const Sprite *self);
void draw_torpedo(const Frame *frame, const Sprite *self);

/* These two come after the bullets, so that nothing hides them. */
void draw_hit_points(const Frame *frame);
void draw_magazine_pips(const Frame *frame);

#endif
