/* Drawing particles, score pop-ups and pick-ups. */
#ifndef GAME_DRAW_EFFECTS_H
#define GAME_DRAW_EFFECTS_H

#include "engine/engine.h"

void draw_particle(const Frame *frame, const Sprite *self);
void draw_popup(const Frame *frame, const Sprite *self);
void draw_pickup(const Frame *frame, const Sprite *self);

#endif
