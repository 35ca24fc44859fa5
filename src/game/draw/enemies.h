/* Drawing enemies. */
#ifndef GAME_DRAW_ENEMIES_H
#define GAME_DRAW_ENEMIES_H

#include "engine/engine.h"

void draw_enemy(const Frame *frame, const Sprite *self);

/* A boss while it has no sprite, the announcements and the bullets' lines. */
void draw_under_sprites(const Frame *frame);

/* Scenery, and all that stands on the ground. draw_enemy leaves these out. */
void draw_ground(const Frame *frame);

#endif
