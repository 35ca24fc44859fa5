/* From a run to the bytes of its replay. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "content/mods.h"
#include "io/text.h"
#include "run/replay.h"
#include "run/replay_format.h"

enum {
    SMALL_HEADER = 65536, /* One of this size or less is left as text, in the format before. */
    DEFLATE_LEVEL = 4,    /* Twice as quick as the default: a run is saved between two frames. */
    LONGEST_REPEAT = 1 << (16 - INPUT_BITS)
};

/* Numbers are little-endian. */
static void put(Bytes *out, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        out->data[out->size++] = (uint8_t)(value >> (8 * i));
    }
}

static void put_inputs(Bytes *out, const Run *run, int player, int32_t ticks)
{
    const PackedInput *inputs = run->recording.inputs + player;
    size_t stride = (size_t)run->setup.players;

    for (size_t tick = 0, repeat = 1; tick < (size_t)ticks; tick += repeat) {
        repeat = 1;
        while (repeat < LONGEST_REPEAT && tick + repeat < (size_t)ticks &&
               inputs[(tick + repeat) * stride] == inputs[tick * stride]) {
            repeat++;
        }
        put(out, inputs[tick * stride] | (repeat - 1) << INPUT_BITS, 2);
    }
}

/* The mods' names serve only to find their pictures and sounds again. */
static void name_mods(ReplayHeader *header, Names roots)
{
    Arena scratch = {0};

    for (int root = 1; root < roots.count && header->mods.count < MOD_NAME_LIMIT; root++) {
        text_copy(header->mods.items[header->mods.count++], SENTENCE_SIZE,
                  mod_name(&scratch, roots.items[root]));
    }
    arena_free(&scratch);
}

/* Writes the format's version, then the header with its size. */
static void put_header(Bytes *out, Bytes yaml)
{
    enum { NUMBERS_SIZE = 12 };
    uLongf size = compressBound((uLong)yaml.size);
    bool deflated =
        yaml.size > SMALL_HEADER && compress2(out->data + out->size + NUMBERS_SIZE, &size,
                                              yaml.data, (uLong)yaml.size, DEFLATE_LEVEL) == Z_OK;

    put(out, deflated ? DEFLATED_FORMAT : DEFLATED_FORMAT - 1, 4);
    if (deflated) {
        put(out, size + 4, 4);
    }
    put(out, yaml.size, 4);
    if (!deflated) {
        memcpy(out->data + out->size, yaml.data, yaml.size);
    }
    out->size += deflated ? size : yaml.size;
}

Bytes replay_encode(const Run *run)
{
    Setup setup = run->setup;
    int32_t ticks = int_min(run_tick(run), run->recording.length);
    ReplayHeader header = {.revision = setup.revision,
                           .difficulty = setup.difficulty,
                           .players = setup.players,
                           .stage = setup.stage + 1,
                           .step = setup.step,
                           .ticks = ticks,
                           .seed = setup.seed,
                           .invincible = setup.invincible,
                           .warp = setup.warp,
                           .lives = setup.lives,
                           .assisted = run->assisted,
                           .data = run->content->data};
    Arena scratch = {0};

    text_copy(header.mode, sizeof header.mode, game_mode(run->game)->name);
    setup_name_loadout(&run->content->defs, setup, header.ship, &header.rounds);
    name_mods(&header, run->content->assets.roots);
    const Record *record =
        setup.warp > 0 || setup.lives > 0 ? &REPLAY_HEADER_RECORD : &USUAL_REPLAY_HEADER_RECORD;
    Bytes yaml = yaml_write(schema_write(record, &header, &scratch), YAML_COMPACT);
    arena_free(&scratch);
    Bytes out = {
        memory_new(64 + compressBound((uLong)yaml.size) + (size_t)ticks * (2 * PLAYER_MAX + 1), 1),
        sizeof REPLAY_MAGIC};
    memcpy(out.data, REPLAY_MAGIC, sizeof REPLAY_MAGIC);
    put_header(&out, yaml);
    free(yaml.data);

    for (int player = 0; player < setup.players; player++) {
        put_inputs(&out, run, player, ticks);
    }
    for (int32_t i = 0; i < ticks / CHECKPOINT_TICKS; i++) {
        put(&out, run->recording.checkpoints[i], 8);
    }
    /* A run that outlasted its recording ends, as a replay, at the last checkpoint. */
    put(&out,
        ticks < run_tick(run) ? run->recording.checkpoints[ticks / CHECKPOINT_TICKS - 1]
                              : game_hash(run->game),
        8);
    put(&out, hash_bytes(HASH_START, out.data, out.size), 8);
    return out;
}

bool replay_save(const Run *run, const char *path, Problems *problems)
{
    Bytes bytes = replay_encode(run);
    bool saved = file_write(path, bytes.data, bytes.size, problems);

    free(bytes.data);
    return saved;
}
