/* The warp starfield: the article's first use of a magazine. A star takes a
 * channel near the vanishing point, rushes outward, notices that it is offstage
 * and gives the channel back. */
#ifndef GAME_STAR_H
#define GAME_STAR_H

#include "game/rules.h"

enum { STAR_FULL_SIZE_AT = 420 }; /* Stars grow until they are this far from the vanishing point. */

extern const SpriteClass STAR_CLASS;

/* The share of its distance that a star gains in a tick, which gives the perspective. */
Fixed star_gain(const Game *game, const Star *star);

/* Scatters stars all over the field, so that a run does not open on an empty sky. */
void stars_fill(Game *game);

/* Follows the warp level, and asks the magazine for the stars that are due. */
void stars_think(Game *game);

#endif
