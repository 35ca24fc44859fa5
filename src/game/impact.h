/* A torpedo's damage: to what it hits, and by its round to what is near that. */
#ifndef GAME_IMPACT_H
#define GAME_IMPACT_H

#include "game/rules.h"

/* Does `damage`, times the slot's power and the round's gain with distance, to an enemy, and to
 * others that the round's burst or arc reaches from `at`. Only a torpedo in plain flight charges
 * the warp drive. */
void impact_strike(Game *game, const Sprite *torpedo, Sprite *enemy, Vec at, int damage);

/* Does the same damage to every enemy within `radius` but `spared`, which may be NULL. */
void impact_blast(Game *game, const Sprite *torpedo, const Sprite *spared, Vec at, Fixed radius,
                  int damage);

#endif
