#include "profile/bests.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/game.h"
#include "game/mission.h"
#include "profile/store.h"

enum { BEST_LIMIT = 10000 };

typedef struct {
    LIST(Best) bests;
    int32_t version;
} BestsFile;

#define OWNER BestKey
static const Field TRIAL_FIELDS[] = {
    {WORDS(name), REQUIRED},
    {WORDS(stage), MAYBE},
    {CHOICE(difficulty, DIFFICULTY_NAMES), REQUIRED},
    {WORDS(rules), REQUIRED},
    {FLAG(stock), REQUIRED},
};
static const Record TRIAL_RECORD = {"trial", "", FIELDS(TRIAL_FIELDS)};
#undef OWNER

#define OWNER Best
static const Field BEST_FIELDS[] = {
    {RECORD(trial, TRIAL_RECORD), REQUIRED},
    {WHOLE(result, 1, 999999999999.0), REQUIRED},
    {FLAG(timed), REQUIRED},
    {CHOICE(trophy, TROPHY_NAMES), REQUIRED},
    {FLAG(assisted), REQUIRED},
};
static const Record BEST_RECORD = {"best", "", FIELDS(BEST_FIELDS)};
#undef OWNER

#define OWNER BestsFile
static const Field FILE_FIELDS[] = {
    {RECORDS(bests, 0, BEST_LIMIT, BEST_RECORD), MAYBE},
    {WHOLE(version, 1, BESTS_VERSION), REQUIRED},
};
static const Record FILE_RECORD = {"bests", "", FIELDS(FILE_FIELDS)};
#undef OWNER

static bool same_place(const BestKey *a, const BestKey *b)
{
    return strcasecmp(a->name, b->name) == 0 && strcasecmp(a->stage, b->stage) == 0 &&
           a->difficulty == b->difficulty;
}

static bool same_rules(const BestKey *a, const BestKey *b)
{
    return strcasecmp(a->rules, b->rules) == 0;
}

bool best_beats(const Best *a, const Best *b)
{
    if (!b || a->trophy != b->trophy) {
        return !b || a->trophy > b->trophy;
    }
    if (a->result == b->result) {
        return b->assisted && !a->assisted;
    }
    return a->timed ? a->result < b->result : a->result > b->result;
}

const Best *bests_find(const Bests *bests, const BestKey *trial)
{
    const Best *found = NULL;

    for (int i = 0; i < bests->count; i++) {
        const Best *best = &bests->items[i];
        bool counts = same_rules(&best->trial, trial) || (best->trial.stock && trial->stock);

        if (counts && same_place(&best->trial, trial) && best_beats(best, found)) {
            found = best;
        }
    }
    return found;
}

void bests_put(Bests *bests, const Best *best)
{
    int place = 0;

    while (place < bests->count && !(same_place(&bests->items[place].trial, &best->trial) &&
                                     same_rules(&bests->items[place].trial, &best->trial))) {
        place++;
    }
    if (place == bests->count) {
        bests->items = memory_resize(bests->items, (size_t)++bests->count * sizeof(Best));
    } else if (!best_beats(best, &bests->items[place])) {
        return;
    }
    bests->items[place] = *best;
    bests->unsaved = true;
}

/* A mod may give a mission a name that no file can have. */
void best_name_replay(const Best *best, char name[REPLAY_NAME_SIZE])
{
    const BestKey *trial = &best->trial;
    Hash hash = hash_bytes(HASH_START, trial->name, strlen(trial->name));

    snprintf(name, REPLAY_NAME_SIZE, "best-%016" PRIx64 ".replay",
             hash_bytes(hash, trial->rules, strlen(trial->rules)));
}

void bests_sync(Bests *bests, const char *folder, Problems *problems)
{
    Store store = {folder, "bests.yaml", &FILE_RECORD, BESTS_VERSION};
    Arena scratch = {0};
    Bests merged = {0};
    BestsFile file;
    StoreState state = store_read(&store, &file, &scratch, problems);

    for (int i = 0; i < file.bests.count; i++) {
        bests_put(&merged, &file.bests.items[i]);
    }
    merged.unsaved = false;
    for (int i = 0; i < bests->count; i++) {
        bests_put(&merged, &bests->items[i]);
    }
    if (merged.unsaved && state != STORE_READ_ONLY) {
        merged.unsaved = !store_write(
            &store, &(BestsFile){{merged.items, merged.count}, BESTS_VERSION}, problems);
    }
    bests_free(bests);
    *bests = merged;
    arena_free(&scratch);
}

void bests_free(Bests *bests)
{
    free(bests->items);
    *bests = (Bests){0};
}
