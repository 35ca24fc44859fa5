/* From the bytes of a replay to a run that is ready to play it. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <zlib.h>

#include "content/mods.h"
#include "io/text.h"
#include "run/replay.h"
#include "run/replay_format.h"

enum { HEADER_LIMIT = DATA_SIZE_LIMIT + MEBIBYTE };

typedef struct {
    Bytes bytes;
    size_t at;
    bool ran_out;
} ByteReader;

static uint64_t take(ByteReader *in, size_t size)
{
    uint64_t value = 0;

    in->ran_out = in->ran_out || size > in->bytes.size - in->at;
    for (size_t i = 0; !in->ran_out && i < size; i++) {
        value |= (uint64_t)in->bytes.data[in->at++] << (8 * i);
    }
    return value;
}

static const char NOT_A_REPLAY[] = "this is not a Warp Magazine replay";
static const char CUT_SHORT[] = "the replay is truncated or damaged: it ends too soon";

/* Its data is NULL if the bytes are not a size within the limit, and just that much, deflated. */
static Bytes inflate_header(Bytes stored)
{
    ByteReader in = {stored};
    uint64_t size = take(&in, 4);
    uLongf inflated = (uLongf)size;
    uint8_t *text = in.ran_out || size > HEADER_LIMIT ? NULL : memory_new((size_t)size, 1);

    if (!text || uncompress(text, &inflated, stored.data + 4, (uLong)stored.size - 4) != Z_OK ||
        inflated != size) {
        free(text);
        return (Bytes){0};
    }
    return (Bytes){text, (size_t)size};
}

/* The read functions return what is wrong, or NULL. */
static const char *read_header(Replay *replay, ByteReader *in, ReplayHeader *header,
                               Problems *problems)
{
    if (in->bytes.size == 0) {
        return "the file is empty, so it is no replay";
    }
    if (memcmp(in->bytes.data, REPLAY_MAGIC,
               in->bytes.size < sizeof REPLAY_MAGIC ? in->bytes.size : sizeof REPLAY_MAGIC) != 0) {
        return NOT_A_REPLAY;
    }
    take(in, sizeof REPLAY_MAGIC);
    uint64_t format = take(in, 4);
    uint64_t size = take(in, 4);
    if (!in->ran_out && (format < 1 || format > REPLAY_FORMAT)) {
        return arena_format(
            &replay->arena,
            "the replay is in format version %u, and this release reads versions 1 to %d%s",
            (unsigned)format, REPLAY_FORMAT,
            format > REPLAY_FORMAT ? "; it needs a newer release" : "");
    }
    if (size > HEADER_LIMIT) {
        return REPLAY_DAMAGED;
    }
    if (in->ran_out || size > in->bytes.size - in->at) {
        return CUT_SHORT;
    }
    Bytes stored = {in->bytes.data + in->at, (size_t)size};
    Bytes text = format >= DEFLATED_FORMAT ? inflate_header(stored) : stored;

    if (!text.data) {
        return REPLAY_DAMAGED;
    }
    const Node *node = yaml_parse(&replay->arena, replay->path, text, HEADER_LIMIT, problems);

    free(format >= DEFLATED_FORMAT ? text.data : NULL);
    in->at += (size_t)size;
    if (node) {
        schema_read(&REPLAY_HEADER_RECORD, node, header, &replay->arena, NULL, problems);
    }
    if (header->revision > REVISION_LATEST && replay->intact) {
        return arena_format(&replay->arena,
                            "the replay was played with revision %d of the rules, and this release "
                            "has 1 to %d; it needs a newer release",
                            header->revision, REVISION_LATEST);
    }
    return problems->errors > 0 ? REPLAY_DAMAGED : NULL;
}

/* Those of the replay's mods that are still installed go beneath the source's own. */
static ContentSource with_own_mods(Arena *arena, const ReplayHeader *header,
                                   const ContentSource *source)
{
    ContentSource wider = {source->stock, source->user};

    for (int i = 0; i < header->mods.count; i++) {
        const char *folder = mods_find(arena, source, header->mods.items[i]);
        if (folder) {
            names_add(arena, &wider.mods, folder);
        }
    }
    for (int i = 0; i < source->mods.count; i++) {
        names_add(arena, &wider.mods, source->mods.items[i]);
    }
    return wider;
}

static const char *start_run(Replay *replay, const ReplayHeader *header,
                             const ContentSource *source, Problems *problems)
{
    RunRequest request = {.difficulty = header->difficulty,
                          .players = header->players,
                          .stage = header->stage,
                          .seed = header->seed,
                          .invincible = header->invincible,
                          .rounds = header->rounds,
                          .warp = header->warp,
                          .lives = header->lives};
    ContentSource media = with_own_mods(&replay->arena, header, source);
    Setup setup;

    text_copy(request.mode, sizeof request.mode, header->mode);
    text_copy(request.ship, sizeof request.ship, header->ship);
    replay->content = content_from_data(&media, header->data, problems);
    if (!replay->content ||
        !setup_resolve(&replay->content->defs, &request, &setup, replay->path, problems) ||
        header->step >= stage_step_count(mode_stage(&replay->content->defs.modes.items[setup.mode],
                                                    setup.stage))) {
        return replay->intact
                   ? "the replay's data cannot be played by this release; it may need a newer one"
                   : REPLAY_DAMAGED;
    }
    setup.step = header->step;
    setup.revision = header->revision;
    replay->run = run_new(replay->content, setup);
    replay->run->assisted = header->assisted;
    for (int i = 0; i < header->mods.count; i++) {
        names_add(&replay->arena, &replay->mods,
                  arena_format(&replay->arena, "%s", header->mods.items[i]));
    }
    if (header->ticks > replay->run->recording.capacity) {
        return "the replay is too long: the limit is 24 hours of play";
    }
    replay->run->recording.length = header->ticks;
    return NULL;
}

static const char *read_recording(Replay *replay, ByteReader *in)
{
    Recording *recording = &replay->run->recording;
    int players = replay->run->setup.players;

    for (int player = 0; player < players; player++) {
        for (int32_t tick = 0; tick < recording->length && !in->ran_out;) {
            uint64_t word = take(in, 2);
            int32_t end = int_min(tick + 1 + (int32_t)(word >> INPUT_BITS), recording->length);
            for (; tick < end; tick++) {
                recording->inputs[tick * players + player] =
                    (PackedInput)(word % (1 << INPUT_BITS));
            }
        }
    }
    for (int32_t i = 0; i < recording->length / CHECKPOINT_TICKS; i++) {
        recording->checkpoints[i] = take(in, 8);
    }
    replay->final_hash = take(in, 8);
    take(in, 8);
    if (in->ran_out) {
        return CUT_SHORT;
    }
    return in->at < in->bytes.size ? REPLAY_DAMAGED : NULL;
}

static void warn_of_missing_mods(Replay *replay, Problems *problems)
{
    Names roots = replay->content->assets.roots;

    for (int i = 0; i < replay->mods.count; i++) {
        bool found = false;

        for (int root = 1; root < roots.count; root++) {
            found = found || strcasecmp(mod_name(&replay->arena, roots.items[root]),
                                        replay->mods.items[i]) == 0;
        }
        if (!found) {
            problems_warn(problems, replay->path,
                          "was recorded with the mod '%s', which is not installed, so its pictures "
                          "and sounds are missing; install it, or give it with --mod",
                          replay->mods.items[i]);
        }
    }
}

Replay *replay_decode(const char *path, Bytes bytes, const ContentSource *source,
                      Problems *problems)
{
    Replay *replay = memory_new(1, sizeof(Replay));
    size_t body = bytes.size >= sizeof(Hash) ? bytes.size - sizeof(Hash) : 0;
    ByteReader in = {bytes};
    ReplayHeader header = {0};
    Problems details = {0};

    replay->path = arena_format(&replay->arena, "%s", path);
    replay->intact =
        take(&(ByteReader){bytes, body}, 8) == hash_bytes(HASH_START, bytes.data, body);
    const char *fault = read_header(replay, &in, &header, &details);
    fault = fault ? fault : start_run(replay, &header, source, &details);
    fault = fault ? fault : read_recording(replay, &in);
    if (fault) {
        bool detail = replay->intact && details.count > 0;
        problems_add(problems, path, 0, "%s%s%s", fault, detail ? ": " : "",
                     detail ? details.lines[0] : "");
        replay_free(replay);
        replay = NULL;
    } else if (source->stock) {
        warn_of_missing_mods(replay, problems);
    }
    problems_clear(&details);
    return replay;
}

Replay *replay_load(const char *path, const ContentSource *source, Problems *problems)
{
    Bytes bytes;
    int64_t size = file_info(path).size;

    /* A large file of another kind is refused unread. */
    if (size > MEBIBYTE && size <= REPLAY_SIZE_LIMIT &&
        !file_starts_with(path, REPLAY_MAGIC, sizeof REPLAY_MAGIC)) {
        problems_add(problems, path, 0, "%s", NOT_A_REPLAY);
        return NULL;
    }
    if (!file_read(path, REPLAY_SIZE_LIMIT, &bytes, problems)) {
        return NULL;
    }
    Replay *replay = replay_decode(path, bytes, source, problems);
    free(bytes.data);
    return replay;
}
