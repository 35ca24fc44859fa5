/* High scores and progress, and scores.yaml. */
#ifndef UI_SCORES_H
#define UI_SCORES_H

#include "ui/settings.h"

enum { SCORES_VERSION = 1, TABLE_LENGTH = 10 };

/* Scores that can be compared with each other. */
typedef struct {
    char mode[NAME_SIZE];
    int32_t difficulty, players;
    char rules[NAME_SIZE]; /* "" for the stock game; else the fingerprint of the modded one. */
} ScoreTable;

typedef struct {
    ScoreTable table;
    int64_t score;
    char name[PILOT_NAME_SIZE];
    char date[NAME_SIZE];
    int32_t stage;
    bool cleared, assisted;
    char replay[2 * TITLE_SIZE]; /* A file in replays/. It is unique, so it names the score too. */
    bool unsaved;
} Score;

/* How far into a stage the player has ever come. */
typedef struct {
    char stage[NAME_SIZE];
    int32_t step;
} Reach;

typedef struct {
    struct {
        Score *items;
        int32_t count;
    } scores; /* By table, the best first. */
    struct {
        Reach *items;
        int32_t count;
    } reached;
    int32_t version;
    Arena arena;
    bool unsaved;
} Records;

/* Merges a zeroed or a used Records with the file, in both directions, and deletes
 * the replays of scores that have been pushed out. What cannot be saved now is kept,
 * and tried again next time. `folder` may be NULL. */
void records_sync(Records *records, const char *folder, Problems *problems);

/* A file in the user's replays/, or with "" that folder. Any folders in `name` are dropped. */
const char *records_replay_path(Arena *arena, const char *folder, const char *name);

void records_free(Records *records);

/* The place that a score would take, from 1; or 0 if it is not good enough. */
int records_rank(const Records *records, const ScoreTable *table, int64_t score);

/* Adds a score, or replaces the one that has the same replay. */
void records_put(Records *records, const Score *score);

/* A table's scores, the best first. Returns how many. */
int records_table(const Records *records, const ScoreTable *table, const Score **first);

/* The furthest step reached in a stage, or -1. */
int32_t records_reach(const Records *records, const char *stage);
void records_note_reach(Records *records, const char *stage, int32_t step);

#endif
