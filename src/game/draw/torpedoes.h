/* Drawing torpedoes: in flight, lodged, and on their way home with their medals. */
#ifndef GAME_DRAW_TORPEDOES_H
#define GAME_DRAW_TORPEDOES_H

#include "engine/engine.h"

void draw_torpedo(const Frame *frame, const Sprite *self);
void draw_medal(const Frame *frame, const Sprite *self);
void draw_streak(const Frame *frame, const Sprite *self);
void draw_bolt(const Frame *frame, const Sprite *self);

#endif
