/* What the writer and the reader of replays share. docs/formats.md gives the layout. */
#ifndef RUN_REPLAY_FORMAT_H
#define RUN_REPLAY_FORMAT_H

#include "run/setup.h"
#include "schema/schema.h"

enum {
    DEFLATED_FORMAT = 3,
    MOD_NAME_LIMIT = 16,
    INPUT_BITS = 13 /* The other three of a word count repeats. */
};

extern const char REPLAY_MAGIC[8];

typedef struct {
    char mode[NAME_SIZE], ship[NAME_SIZE];
    RoundNames rounds;
    int32_t difficulty, players, stage, step, ticks, revision, warp, lives;
    int64_t seed;
    bool invincible, assisted;
    const Node *data;
    struct {
        int32_t count;
        char items[MOD_NAME_LIMIT][SENTENCE_SIZE];
    } mods;
} ReplayHeader;

extern const Record REPLAY_HEADER_RECORD;

/* Without `warp` and `lives`. Earlier releases refuse those, so they are written only if used. */
extern const Record USUAL_REPLAY_HEADER_RECORD;

#define REPLAY_DAMAGED "the replay is damaged or was altered: it does not match its checksum"

#endif
