/* Drawing the place behind the action, as warp and the jump between stages light it. */
#ifndef GAME_DRAW_BACKDROP_H
#define GAME_DRAW_BACKDROP_H

#include "game/draw/layers.h"
#include "game/state.h"

/* How far the place has faded, from 0 to FIXED_ONE. In a jump it goes, and the next comes. */
Fixed backdrop_fade(const Game *game);

/* The layers behind the stars, and the warp's glare. */
void draw_sky(const Frame *frame, const Layers *layers);

/* The layers at a depth in front of the stars. A jump fades them away. */
void draw_near_layers(const Frame *frame, const Layers *layers, Depth depth);

#endif
