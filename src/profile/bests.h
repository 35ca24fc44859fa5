/* The player's best at each mission and each boss phase, and bests.yaml. */
#ifndef PROFILE_BESTS_H
#define PROFILE_BESTS_H

#include "profile/replay_folder.h"

enum { BESTS_VERSION = 1 };

/* What a best is for. */
typedef struct {
    char name[NAME_SIZE];  /* Of a mission, or of a phase. */
    char stage[NAME_SIZE]; /* The phase's; "" for a mission. */
    int32_t difficulty;
    char rules[NAME_SIZE]; /* The fingerprint of the mode that it was flown in. */
    bool stock;            /* That was the stock game. */
} BestKey;

typedef struct {
    BestKey trial;
    int64_t result;
    bool timed; /* The result is in ticks, and less is better. */
    int32_t trophy;
    bool assisted;
} Best;

/* A zeroed one is empty. */
typedef struct {
    Best *items;
    int32_t count;
    bool unsaved;
} Bests;

/* The best under the same rules or, for the stock game, under any of its tunings. Or NULL. */
const Best *bests_find(const Bests *bests, const BestKey *trial);

/* True if `a` is better than `b`, which may be NULL. */
bool best_beats(const Best *a, const Best *b);

/* Keeps it, unless there is one as good under the same rules. */
void bests_put(Bests *bests, const Best *best);

/* The name in replays/ of the run that set a mission's best. */
void best_name_replay(const Best *best, char name[REPLAY_NAME_SIZE]);

/* Merges with the file, in both directions. The folder, which may be NULL, must be locked. */
void bests_sync(Bests *bests, const char *folder, Problems *problems);

void bests_free(Bests *bests);

#endif
