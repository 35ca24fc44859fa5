/* Explosions, sparks, bolts, score pop-ups, shake and sound cues. They have their own
 * magazines and their own random numbers, so no effect can change a result. */
#ifndef GAME_EFFECT_H
#define GAME_EFFECT_H

#include "game/rules.h"

enum { DEBRIS_STRIPS = 4, POPUP_TICKS = 36, BOLT_TICKS = 7 };

extern const SpriteClass PARTICLE_CLASS, POPUP_CLASS, BOLT_CLASS;

const EmitterDef *particle_emitter(const Game *game, const Particle *particle);

/* Does nothing if `effect` is NULL. */
void effect_play(Game *game, const EffectDef *effect, Vec at);

/* An enemy's explosion, whose debris is cut from that enemy's picture. */
void effect_wreck(Game *game, const EnemyDef *enemy, Vec at);

void effect_sound(Game *game, SoundId sound, Vec at);

/* Shows points rising from `at`; or, with a recall's `multiplier`, behind the ship there. */
void effect_popup(Game *game, int64_t points, int multiplier, Vec at);

/* One jump of an arc. */
void effect_bolt(Game *game, Vec from, Vec to, Colour colour);

/* Lets the shake die down. */
void effects_think(Game *game);

#endif
