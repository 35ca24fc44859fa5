/* Drawing for the workbench: hit boxes, and the paths that enemies are about to fly. */
#ifndef GAME_DRAW_HIT_BOXES_H
#define GAME_DRAW_HIT_BOXES_H

#include "engine/engine.h"

/* Draws whichever of the two the view asks for. */
void draw_hit_boxes(const Frame *frame);

#endif
