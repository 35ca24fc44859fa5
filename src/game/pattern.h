/* Patterns: one volley, which is a fan or a ring of bullets, or of enemies. */
#ifndef GAME_PATTERN_H
#define GAME_PATTERN_H

#include "game/rules.h"

/* Where and how a volley is fired. */
typedef struct {
    Vec at;
    SpriteRef owner; /* What a beam is fixed to, if anything. */
    int32_t side;    /* -1 mirrors the pattern. */
    Angle heading;   /* What an unaimed pattern is turned by. */
    int32_t volley;  /* How many volleys came before this one; it drives `spin`. */
} Muzzle;

/* True if the pattern fires bullets, and a ship is within `ship.sanctuary` of the point. */
bool pattern_is_too_close(const Game *game, const PatternDef *pattern, Vec from);

/* Fires one volley. No bullet comes from outside the field or from next to a ship. */
void pattern_fire(Game *game, const PatternDef *pattern, Muzzle muzzle);

#endif
