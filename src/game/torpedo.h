/* Twin photon torpedoes: the article's pair-mode magazine, as the weapon. A pair keeps its
 * channels until it is spent or home, so the closer the target, the faster the fire.
 *
 * This file answers questions about a torpedo. torpedo_fire.c launches it, torpedo_flight.c flies
 * it, impact.c does its damage, and recall.c lodges and recalls it. */
#ifndef GAME_TORPEDO_H
#define GAME_TORPEDO_H

#include "game/rules.h"

/* Runs a block for each torpedo of a player, those of overdrive too. `break` does not leave it. */
#define FOR_EACH_TORPEDO(sprite, game, player)                                       \
    for (int magazine_##sprite = MAGAZINE_TORPEDOES + (player);                      \
         magazine_##sprite <= MAGAZINE_OVERDRIVE_2; magazine_##sprite += PLAYER_MAX) \
        FOR_EACH_SPRITE (sprite, &(game)->engine, magazine_##sprite)

/* As with strchr, the result is writable only if the game is. */
static inline Torpedo *torpedo_of(const Game *game, const Sprite *sprite)
{
    return (Torpedo *)&game->data[sprite->ref.channel].torpedo;
}

static inline int torpedo_player(const Sprite *sprite)
{
    return (sprite->magazine - MAGAZINE_TORPEDOES) % PLAYER_MAX;
}

static inline int torpedo_slot(const Game *game, const Sprite *sprite)
{
    return engine_slot(&game->engine, sprite) / MAGAZINE_PAIR;
}

/* The other torpedo of a tethered pair, or NULL. */
Sprite *torpedo_twin(const Game *game, const Sprite *sprite);

const WarheadDef *torpedo_warhead(const Game *game, const Sprite *sprite);

/* Its speed in flight. */
Fixed torpedo_speed(const Game *game, const Sprite *sprite);

/* The middle of what a torpedo hits with: itself, or the tether to its twin. */
Vec torpedo_centre(const Game *game, const Sprite *torpedo);

/* Half the width of the same. */
Fixed torpedo_reach(const Game *game, const Sprite *torpedo);

/* True for a pair that has been lodged for long enough to make medals. */
bool torpedo_is_ripe(const Game *game, const Sprite *sprite);

/* Removes a torpedo, and its twin if they are tethered. Their channels go back to the magazine. */
void torpedo_retire(Game *game, Sprite *self);

#endif
