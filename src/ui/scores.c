#include "ui/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/game.h"
#include "io/text.h"
#include "ui/store.h"

enum { RECORD_LIMIT = 20000 };

#define OWNER ScoreTable
static const Field TABLE_FIELDS[] = {
    {WORDS(mode), REQUIRED},
    {CHOICE(difficulty, DIFFICULTY_NAMES), REQUIRED},
    {WHOLE(players, 1, PLAYER_MAX), REQUIRED},
    {WORDS(rules), MAYBE},
};
static const Record TABLE_RECORD = {"table", "", FIELDS(TABLE_FIELDS)};
#undef OWNER

#define OWNER Score
static const Field SCORE_FIELDS[] = {
    {WORDS(name), REQUIRED},   {WHOLE(score, 0, 999999999999.0), REQUIRED},
    {WORDS(date), REQUIRED},   {WHOLE(stage, 1, INT32_MAX), REQUIRED},
    {FLAG(cleared), REQUIRED}, {FLAG(assisted), REQUIRED},
    {WORDS(replay), REQUIRED}, {RECORD(table, TABLE_RECORD), REQUIRED},
};
static const Record SCORE_RECORD = {"score", "", FIELDS(SCORE_FIELDS)};
#undef OWNER

#define OWNER Reach
static const Field REACH_FIELDS[] = {
    {WORDS(stage), REQUIRED},
    {WHOLE(step, 0, 1000), REQUIRED},
};
static const Record REACH_RECORD = {"reach", "", FIELDS(REACH_FIELDS)};
#undef OWNER

#define OWNER Records
static const Field RECORDS_FIELDS[] = {
    {RECORDS(scores, 0, RECORD_LIMIT, SCORE_RECORD), MAYBE},
    {RECORDS(reached, 0, RECORD_LIMIT, REACH_RECORD), MAYBE},
    {WHOLE(version, 1, SCORES_VERSION), REQUIRED},
};
static const Record RECORDS_RECORD = {"scores", "", FIELDS(RECORDS_FIELDS)};
#undef OWNER

static int compare_tables(const ScoreTable *a, const ScoreTable *b)
{
    int order = strcmp(a->mode, b->mode);

    order = order != 0 ? order : strcmp(a->rules, b->rules);
    order = order != 0 ? order : a->players - b->players;
    return order != 0 ? order : a->difficulty - b->difficulty;
}

/* Of two equal scores the older is the better, and a replay's name starts with its time. */
static int compare_scores(const void *left, const void *right)
{
    const Score *a = left;
    const Score *b = right;
    int order = compare_tables(&a->table, &b->table);

    order = order != 0 ? order : (a->score < b->score) - (a->score > b->score);
    return order != 0 ? order : strcmp(a->replay, b->replay);
}

static void sort_scores(Records *records)
{
    if (records->scores.count > 0) {
        qsort(records->scores.items, (size_t)records->scores.count, sizeof(Score), compare_scores);
    }
}

/* A copy of an array, with room for one more. */
static void *grown(Arena *arena, const void *items, int32_t count, size_t size)
{
    void *copy = arena_alloc(arena, (size_t)count + 1, size);

    return count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

void records_put(Records *records, const Score *score)
{
    int32_t place = 0;

    while (place < records->scores.count &&
           strcmp(records->scores.items[place].replay, score->replay) != 0) {
        place++;
    }
    if (place == records->scores.count) {
        records->scores.items =
            grown(&records->arena, records->scores.items, records->scores.count++, sizeof(Score));
    }
    records->scores.items[place] = *score;
    records->scores.items[place].unsaved = true;
    records->unsaved = true;
    sort_scores(records);
}

int records_table(const Records *records, const ScoreTable *table, const Score **first)
{
    int count = 0;

    for (int i = records->scores.count - 1; i >= 0; i--) {
        if (compare_tables(&records->scores.items[i].table, table) == 0) {
            *first = &records->scores.items[i];
            count++;
        }
    }
    return int_min(count, TABLE_LENGTH);
}

int records_rank(const Records *records, const ScoreTable *table, int64_t score)
{
    const Score *scores = NULL;
    int count = records_table(records, table, &scores);
    int better = 0;

    while (better < count && scores[better].score >= score) {
        better++;
    }
    return score > 0 && better < TABLE_LENGTH ? better + 1 : 0;
}

static Reach *find_reach(const Records *records, const char *stage)
{
    for (int i = 0; i < records->reached.count; i++) {
        if (strcmp(records->reached.items[i].stage, stage) == 0) {
            return &records->reached.items[i];
        }
    }
    return NULL;
}

int32_t records_reach(const Records *records, const char *stage)
{
    const Reach *reach = find_reach(records, stage);

    return reach ? reach->step : -1;
}

void records_note_reach(Records *records, const char *stage, int32_t step)
{
    Reach *reach = find_reach(records, stage);

    if (reach && reach->step >= step) {
        return;
    }
    if (!reach) {
        records->reached.items =
            grown(&records->arena, records->reached.items, records->reached.count, sizeof(Reach));
        reach = &records->reached.items[records->reached.count++];
        text_copy(reach->stage, sizeof reach->stage, stage);
    }
    reach->step = step;
    records->unsaved = true;
}

/* Cuts every table to its length, and returns the replays of the scores that go. */
static Names trim(Records *records)
{
    Score *scores = records->scores.items;
    Names dropped = {0};
    int kept = 0;

    for (int i = 0; i < records->scores.count; i++) {
        if (kept >= TABLE_LENGTH &&
            compare_tables(&scores[kept - TABLE_LENGTH].table, &scores[i].table) == 0) {
            names_add(&records->arena, &dropped,
                      arena_format(&records->arena, "%s", scores[i].replay));
        } else {
            scores[kept++] = scores[i];
        }
    }
    records->scores.count = kept;
    return dropped;
}

const char *records_replay_path(Arena *arena, const char *folder, const char *name)
{
    const char *replays = path_join(arena, folder, "replays");

    return *name ? path_join(arena, replays, path_name(name)) : replays;
}

static void save(const Store *store, Records *records, Problems *problems)
{
    Names dropped = trim(records);

    if (!store_write(store, records, problems)) {
        return;
    }
    records->unsaved = false;
    for (int i = 0; i < records->scores.count; i++) {
        records->scores.items[i].unsaved = false;
    }
    for (int i = 0; i < dropped.count; i++) {
        if (path_has_extension(dropped.items[i], "replay")) {
            remove(records_replay_path(&records->arena, store->folder, dropped.items[i]));
        }
    }
}

void records_sync(Records *records, const char *folder, Problems *problems)
{
    Store store = {folder, "scores.yaml", &RECORDS_RECORD, SCORES_VERSION};
    Arena arena = {0};
    Records merged;
    int lock = store_lock(&store);
    StoreState state = store_read(&store, &merged, &arena, problems);

    merged.arena = arena;
    sort_scores(&merged);
    for (int i = 0; i < records->scores.count; i++) {
        if (records->scores.items[i].unsaved || state != STORE_READ) {
            records_put(&merged, &records->scores.items[i]);
        }
    }
    for (int i = 0; i < records->reached.count; i++) {
        records_note_reach(&merged, records->reached.items[i].stage,
                           records->reached.items[i].step);
    }
    if (merged.unsaved && state != STORE_UNTOUCHABLE) {
        save(&store, &merged, problems);
    }
    file_unlock(lock);
    records_free(records);
    *records = merged;
}

void records_free(Records *records)
{
    arena_free(&records->arena);
    *records = (Records){0};
}
