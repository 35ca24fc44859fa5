/* Twin photon torpedoes: the article's pair-mode magazine, as the weapon.
 * A pair comes back when it hits, so the closer the target, the faster the fire. */
#ifndef GAME_TORPEDO_H
#define GAME_TORPEDO_H

#include "game/state.h"

extern const SpriteClass TORPEDO_CLASS;

/* The other torpedo of a tethered pair, or NULL. */
Sprite *torpedo_twin(const Game *game, const Sprite *sprite);

const WarheadDef *torpedo_warhead(const Game *game, const Sprite *sprite);

/* Takes a pair from the player's magazine. Returns the cooldown, which grows
 * with the pairs that are out; a refused shot costs none. */
int torpedoes_fire(Game *game, int player, Vec from);

/* The middle of what a torpedo hits with: itself, or the tether to its twin. */
Vec torpedo_centre(const Game *game, const Sprite *torpedo);

/* Half the width of the same. */
Fixed torpedo_reach(const Game *game, const Sprite *torpedo);

/* The torpedo has met an enemy at `at`. */
void torpedo_hit(Game *game, Sprite *torpedo, Sprite *enemy, Vec at);

#endif
