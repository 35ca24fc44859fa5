/* The input is a replay, with its header's length and its checksum mended so that a
 * mutation gets past them. If it loads, it is verified, sought through and drawn. */
#include "fuzz/harness.h"
#include "stress/rig/workout.h"

enum { LENGTH_AT = 12, HEADER_AT = 16, LONGEST_TICKS = 600 };

static void put(uint8_t *to, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        to[i] = (uint8_t)(value >> (8 * i));
    }
}

/* A header is one line. An input with no line end keeps the length that it has. */
static void mend(Bytes bytes)
{
    if (bytes.size >= HEADER_AT + sizeof(Hash)) {
        size_t body = bytes.size - sizeof(Hash);
        const uint8_t *end = memchr(bytes.data + HEADER_AT, '\n', body - HEADER_AT);
        if (end) {
            put(bytes.data + LENGTH_AT, (uint64_t)(end + 1 - bytes.data - HEADER_AT), 4);
        }
        put(bytes.data + body, hash_bytes(HASH_START, bytes.data, body), sizeof(Hash));
    }
}

/* Seeking goes on past a checkpoint that differs, where verifying stops. */
static void watch(Replay *replay, Problems *problems)
{
    Run *run = replay->run;

    run_keep_whole(run);
    replay_verify(replay, problems);
    run_seek(run, run->recording.length);
    workout_check_channels(&run->game->engine);
    workout_draw(run->game, &(Random){replay->final_hash});

    Hash at_end = game_hash(run->game);
    run_seek(run, run->recording.length / 2);
    run_seek(run, run->recording.length);
    assert_int_equal(game_hash(run->game), at_end);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes bytes = {memcpy(memory_new(size ? size : 1, 1), data, size), size};
    Problems problems = {0};

    harness_get();
    mend(bytes);
    Replay *replay = replay_decode("input.replay", bytes, &(ContentSource){0}, &problems);
    assert_int_equal(replay == NULL, problems.errors > 0);
    if (replay && replay->run->recording.length <= LONGEST_TICKS) {
        watch(replay, &problems);
    }
    replay_free(replay);
    problems_clear(&problems);
    free(bytes.data);
    return 0;
}
