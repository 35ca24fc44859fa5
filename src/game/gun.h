/* Guns and patterns. A gun says when to fire, and a pattern says what: a fan or
 * a ring of bullets, or of enemies. Neither keeps any state, as the time of
 * every volley follows from the enemy's age. */
#ifndef GAME_GUN_H
#define GAME_GUN_H

#include "game/state.h"

typedef struct {
    Vec at;
    SpriteRef owner; /* What a beam is fixed to, if anything. */
    int32_t side;    /* -1 mirrors the pattern. */
    Angle heading;   /* What an unaimed pattern is turned by. */
    int32_t volley;  /* How many this gun has fired before; it drives `spin`. */
} Muzzle;

/* Fires one volley. No bullet comes from outside the field or from next to a ship. */
void pattern_fire(Game *game, const PatternDef *pattern, Muzzle muzzle);

/* Fires whichever of an enemy's guns are due. */
void guns_think(Game *game, const Sprite *enemy, const EnemyDef *def, int32_t side);

#endif
