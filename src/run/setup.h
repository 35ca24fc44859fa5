/* From a run as people ask for it, by names, to the Setup that starts it. */
#ifndef RUN_SETUP_H
#define RUN_SETUP_H

#include "game/game.h"
#include "game/stage.h"
#include "io/problems.h"

#define SEED_MAX INT64_C(4294967295)
#define FIRST_MODE "campaign" /* What is played unless another mode is asked for. */

/* By slot, from the first. */
typedef struct {
    int32_t count;
    char items[SLOT_LIMIT][NAME_SIZE];
} RoundNames;

typedef struct {
    char mode[NAME_SIZE];
    int32_t difficulty, players;
    int32_t stage;        /* From 1. 0 is the first, or whichever has the wave. */
    char wave[NAME_SIZE]; /* A wave or a boss phase; "" is the stage's start. */
    int64_t seed;
    bool invincible;
    char ship[NAME_SIZE]; /* "" is the mode's. */
    RoundNames rounds;
    int32_t warp, lives; /* 0 leaves each to the data. */
} RunRequest;

/* The UTC date, as 20270131. It is the seed of a daily run. */
int32_t date_today(void);

/* The campaign from its start, on normal, for one player, with seed 1. */
RunRequest request_default(void);

/* The same for another mode. */
RunRequest request_of_mode(const ModeDef *mode);

/* Returns false if the data has no such mode, stage, wave, ship or round, and reports that
 * as a problem of `asker`. */
bool setup_resolve(const Defs *defs, const RunRequest *request, Setup *setup, const char *asker,
                   Problems *problems);

/* The names that setup_resolve would turn into this ship and these rounds. */
void setup_name_loadout(const Defs *defs, Setup setup, char ship[NAME_SIZE], RoundNames *rounds);

/* The ship that a mode is flown with unless another is chosen, or NULL if the data has none. */
static inline const ShipType *mode_ship(const Defs *defs, const ModeDef *mode)
{
    return mode->start.ship ? mode->start.ship : defs->start.ship;
}

/* The ship of this name, in any letter case, or NULL. */
const ShipType *defs_ship(const Defs *defs, const char *name);

#endif
