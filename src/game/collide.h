/* Who has touched whom. Each magazine is a collision group, and one side of
 * every test is a handful of sprites, so the cost grows only in line with the other. */
#ifndef GAME_COLLIDE_H
#define GAME_COLLIDE_H

#include "game/rules.h"

void collide_all(Game *game);

#endif
