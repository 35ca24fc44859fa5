/* The score tables, in memory. profile/score_files.h saves them. */
#ifndef PROFILE_HIGH_SCORES_H
#define PROFILE_HIGH_SCORES_H

#include "profile/replay_folder.h"
#include "profile/settings.h"

enum { TABLE_LENGTH = 10 };

/* Scores that can be compared with each other. */
typedef struct {
    char mode[NAME_SIZE];
    int32_t difficulty, players;
    char rules[NAME_SIZE];  /* The fingerprint of a modded game; "" for the stock one. */
    char tuning[NAME_SIZE]; /* The fingerprint of the stock game; "" for the first release's. */
    int32_t day;            /* Of a daily run, as 20270131; otherwise 0. */
} ScoreTable;

typedef struct {
    ScoreTable table;
    int64_t score;
    char name[PILOT_NAME_SIZE];
    char date[NAME_SIZE];
    char ship[NAME_SIZE]; /* Its title; "" in the first release. */
    int32_t stage;
    bool cleared, assisted;
    /* A file in replays/. It is unique, so it names the score too. */
    char replay[REPLAY_NAME_SIZE];
    char mods[SENTENCE_SIZE]; /* The names of the mods that were on. */
    int file;                 /* Which of the score files has it, from 1; 0 for none yet. */
    bool unsaved;
} Score;

/* A zeroed one is empty. */
typedef struct {
    Score *items; /* By table, the best first. */
    int32_t count;
} HighScores;

/* Orders tables, as strcmp does text. */
int score_tables_compare(const ScoreTable *a, const ScoreTable *b);
bool score_tables_equal(const ScoreTable *a, const ScoreTable *b);

/* Appends scores as they are. Call high_scores_sort after the last. */
void high_scores_append(HighScores *scores, const Score *more, int count);
void high_scores_sort(HighScores *scores);

/* Adds an unsaved score, or replaces the one that has the same replay. */
void high_scores_put(HighScores *scores, const Score *score);

/* The score that has this replay, or NULL. */
Score *high_scores_find(const HighScores *scores, const char *replay);

/* A table's scores, the best first. Returns how many. */
int high_scores_table(const HighScores *scores, const ScoreTable *table, const Score **first);

/* The place that a score has or would take in its table, from 1; 0 if it is not good enough. */
int high_scores_rank(const HighScores *scores, const Score *score);

/* True if any score is not on the disk yet. */
bool high_scores_unsaved(const HighScores *scores);

void high_scores_free(HighScores *scores);

#endif
