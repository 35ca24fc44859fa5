/* A torpedo's damage: to what it hits, and by its round to what is near that. */
#ifndef GAME_IMPACT_H
#define GAME_IMPACT_H

#include "game/rules.h"

/* `damage` as the torpedo does it: times its slot's power, and its round's gain with distance. */
int impact_damage(const Game *game, const Sprite *torpedo, int damage);

/* Does that to an enemy, and to others that the round's burst or arc reaches from `at`. Only a
 * torpedo in plain flight charges the warp drive. */
void impact_strike(Game *game, const Sprite *torpedo, Sprite *enemy, Vec at, int damage);

/* Does it to every enemy within `radius` but `spared`, which may be NULL. */
void impact_blast(Game *game, const Sprite *torpedo, const Sprite *spared, Vec at, Fixed radius,
                  int damage);

#endif
