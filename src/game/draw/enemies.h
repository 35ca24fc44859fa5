/* Drawing enemies. */
#ifndef GAME_DRAW_ENEMIES_H
#define GAME_DRAW_ENEMIES_H

#include "engine/engine.h"

void draw_enemy(const Frame *frame, const Sprite *self);

#endif
