/* The choice of a round after a boss. It is flown: touch one of the cards, then wait over a
 * slot's dock. So it takes ordinary input, and records and rewinds as the rest of a run does. */
#ifndef GAME_CHOICE_H
#define GAME_CHOICE_H

#include "game/rules.h"

/* In field pixels. */
enum { CARD_WIDTH = 160, CARD_HEIGHT = 210, DOCK_WIDTH = 76, DOCK_HEIGHT = 96 };

/* An offer and a slot, each from 0. */
typedef struct {
    int offer, slot;
} Pick;

Vec choice_card_centre(const Game *game, int offer);
Vec choice_dock_centre(const Game *game, int slot);
const WarheadDef *choice_offer(const Game *game, int offer);

/* The round whose card a player holds, which they fire meanwhile to try it; or NULL. */
const WarheadDef *choice_held(const Game *game, int player);

/* The pick that gains most power: with one offer, or with any if `only` is -1. */
Pick choice_best(const Game *game, int player, int only);

/* Draws the offers from the mode's, which must have some. */
void choice_begin(Game *game);

/* Returns true once the choice is over. */
bool choice_think(Game *game);

#endif
