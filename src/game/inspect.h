/* The workbench's X-ray: hit boxes, and the paths that enemies are about to fly. */
#ifndef GAME_INSPECT_H
#define GAME_INSPECT_H

#include "engine/engine.h"

/* Draws whichever of the two the view asks for. */
void inspect_draw(const Frame *frame);

#endif
