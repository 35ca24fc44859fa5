/* Dunk tank: throw softballs at a moving target before the clock runs out.
 * The supply of balls is endless, and it is four sprite channels. */
#ifndef EXAMPLES_DUNK_TANK_GAME_H
#define EXAMPLES_DUNK_TANK_GAME_H

#include "base/random.h"
#include "engine/engine.h"
#include "engine/loop.h"

enum { SECOND = 1000 / LOOP_DEFAULT_WAIT_MS, FLIGHT_TICKS = 12, DUNK_TICKS = 36 };

/* Magazines, from the back of the picture to the front, and kinds of sprite. */
enum { CAST, DROPS, BALLS };
enum { DRY_GUY, WET_GUY, TARGET, DROP, BALL };

enum { ART_FONT = 1, ART_FAIR, ART_TANK, ART_GUY, ART_TARGET, ART_DROP, ART_BALL, ART_CARD };
enum { SOUND_START = 1, SOUND_THROW, SOUND_THUD, SOUND_BELL, SOUND_SPLASH, SOUND_TICK, SOUND_END };

typedef struct {
    enum { READY, PLAYING, OVER } phase;
    int ticks_left; /* Of the round or, once it is over, until a click can start another. */
    int score, best, dunks, streak;
    Angle swing;        /* How far the target is round its figure of eight. */
    const char *remark; /* What the guy said last. */
    Random random;
} Fair;

extern const Rules FAIR_RULES;

void fair_set_up(Engine *engine, void *world);

#endif
