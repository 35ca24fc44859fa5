/* A torpedo in flight: steering, and what happens when it meets an enemy. */
#ifndef GAME_TORPEDO_FLIGHT_H
#define GAME_TORPEDO_FLIGHT_H

#include "game/rules.h"

extern const SpriteClass TORPEDO_CLASS;

/* The torpedo, which is flying or lodging, has met an enemy at `at`. */
void torpedo_hit(Game *game, Sprite *torpedo, Sprite *enemy, Vec at);

#endif
