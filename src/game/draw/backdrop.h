/* Drawing what lies behind the action: the stage's layers, and the stars. */
#ifndef GAME_DRAW_BACKDROP_H
#define GAME_DRAW_BACKDROP_H

#include "engine/engine.h"

void draw_backdrop(const Frame *frame);
void draw_star(const Frame *frame, const Sprite *self);

#endif
