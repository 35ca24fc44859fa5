/* The script machine. Emitters, enemies and bullets all run the same code (script_code.h), each as
 * an actor (actor.h). docs/scripts.md describes the language. */
#ifndef GAME_SCRIPT_H
#define GAME_SCRIPT_H

#include "game/rules.h"

/* Gives every actor its turn. One that is started meanwhile has its first in the next tick. */
void scripts_think(Game *game);

#endif
