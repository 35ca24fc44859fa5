/* Replay files. One holds a run's options, the data that it was played with, its
 * input and its checkpoints, so it needs neither today's tuning nor any mod.
 * docs/formats.md gives the layout. */
#ifndef RUN_REPLAY_H
#define RUN_REPLAY_H

#include <stdio.h>

#include "run/facts.h"

enum { REPLAY_FORMAT = 3 };

/* Room for the most data, and the longest recording at the highest tick rate. */
enum { REPLAY_SIZE_LIMIT = 128 * MEBIBYTE };

typedef struct {
    Arena arena;
    const char *path;
    Content *content; /* Made from the replay's own data. */
    Run *run;         /* At tick 0, with the whole recording. */
    Names mods;       /* The names of those that it was played with. */
    Hash final_hash;
    bool intact; /* The file matches its checksum. */
    FILE *trace; /* If set, replay_verify prints every tick's state here, but for the last. */
    FactLevel trace_level;
} Replay;

/* The run up to its present tick, as the bytes of a file. */
Bytes replay_encode(const Run *run);

bool replay_save(const Run *run, const char *path, Problems *problems);

/* Returns NULL, and says why, if the bytes are no replay that can be played.
 * `source` says only where pictures and sounds are to come from. */
Replay *replay_decode(const char *path, Bytes bytes, const ContentSource *source,
                      Problems *problems);
Replay *replay_load(const char *path, const ContentSource *source, Problems *problems);

/* Plays a fresh replay to its end. Returns false if it is not as it was recorded,
 * naming the first range of ticks that differs, and stops there. */
bool replay_verify(Replay *replay, Problems *problems);

void replay_free(Replay *replay);

#endif
