/* Starting and ending actors, which are what run scripts, and their tasks. script.c runs them. */
#ifndef GAME_ACTOR_H
#define GAME_ACTOR_H

#include "game/rules.h"

/* Sizes the two magazines by those of bullets and enemies. Data with no script gets none. */
void actors_lay_out(Game *game);

/* These start the code at `entry` in the next turn, and return NULL if there is no room. */
Actor *actor_for_bullet(Game *game, int32_t entry, const Sprite *bullet, SpriteRef owner,
                        Fixed pace);
Actor *actor_for_enemy(Game *game, int32_t entry, const Sprite *enemy);
Actor *actor_for_emitter(Game *game, int32_t entry, Vec at, SpriteRef owner, int32_t side,
                         Angle heading);

void actor_end(Game *game, Actor *actor);

/* Ends every emitter, as when the field is cleared. */
void emitters_end(Game *game);

/* A task at `entry` that is on no list yet, or 0 if the actor or the magazine has no room. */
int32_t task_start(Game *game, Actor *actor, int32_t entry);
void task_end(Game *game, Actor *actor, int32_t task);

/* Ends all of an actor's tasks, and leaves it on its course. */
void actor_end_tasks(Game *game, Actor *actor);

#endif
