/* The input is a mod's data file, over the small game. If it loads, it is played and drawn. */
#include "fuzz/harness.h"
#include "stress/rig/workout.h"

enum { TICKS = 300 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Node *base = harness_get()->app->content.content->data;
    Arena arena = {0};
    Problems problems = {0};
    const Node *mod =
        yaml_parse(&arena, "mod.yaml", (Bytes){(uint8_t *)data, size}, YAML_SIZE_LIMIT, &problems);
    Content *content =
        mod ? content_from_data(&(ContentSource){0}, node_merge(&arena, base, mod, NULL), &problems)
            : NULL;

    if (content) {
        workout_play(&content->defs, (uint32_t)hash_bytes(HASH_START, data, size), TICKS);
    } else {
        assert_true(problems.count > 0);
    }
    content_free(content);
    problems_clear(&problems);
    arena_free(&arena);
    return 0;
}
