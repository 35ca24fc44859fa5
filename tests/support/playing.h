/* Runs of the game for unit tests, on the stock data and tests/fixture-mod. */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "pilot/pilot.h"
#include "run/run.h"
#include "support/testing.h"

/* The fixture mod with its waves running, and `changes`, which are YAML, over that.
 * NULL if the result cannot be played. */
Content *playing_load(Scratch *scratch, const char *changes);

/* A run of one of the content's modes on normal, with seed 1. */
Run *playing_start(Scratch *scratch, const Content *content, const char *mode, int players);

/* A run of the fixture's busy, endless mode. Release it with playing_finish. */
Run *playing_parade(Scratch *scratch, const char *changes, int players);

/* Frees a run and its content. */
void playing_finish(Run *run);

/* Records this many ticks of seeded, random input, continues included. If `hashes`
 * is not NULL, hashes[t] becomes the game's hash at each tick t on the way. */
void playing_mash(Run *run, uint64_t seed, int ticks, Hash *hashes);

/* Records this many ticks as flown by a pilot. */
void playing_fly(Run *run, PilotKind kind, int ticks);

#endif
