/* The input is a scenario file, played on the small game. */
#include "fuzz/harness.h"
#include "io/text.h"
#include "scenario/scenario.h"

enum { LONGEST_TICKS = 600, SCENARIO_TICK_LIMIT = 432000 };

static const char PATH[] = "tests/scenarios/input.yaml";

static bool is_long(const Node *node)
{
    int64_t tick = 0;

    return node && node->type == NODE_TEXT && text_to_whole(node->text, &tick) &&
           tick > LONGEST_TICKS && tick <= SCENARIO_TICK_LIMIT;
}

static bool ends_late(const Node *claim)
{
    return is_long(node_get(claim, "at")) || is_long(node_get(claim, "until"));
}

/* A long run would only waste time, and another mod could be any folder on the machine. */
static bool is_wanted(const Node *root)
{
    const Node *mods = node_get(root, "mods");
    const Node *expect = node_get(root, "expect");

    for (int i = 0; expect && expect->type == NODE_LIST && i < expect->count; i++) {
        if (ends_late(&expect->items[i])) {
            return false;
        }
    }
    return !is_long(node_get(root, "ticks")) && !ends_late(expect) &&
           (!mods || (mods->type == NODE_TEXT && strcmp(mods->text, "../fixture-mod") == 0));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ContentSource source = {harness_get()->source.stock};
    Bytes text = {(uint8_t *)data, size};
    Arena arena = {0};
    Problems problems = {0};
    bool wanted = is_wanted(yaml_parse(&arena, PATH, text, YAML_SIZE_LIMIT, &problems));

    problems_clear(&problems);
    arena_free(&arena);
    if (!wanted) {
        return -1;
    }
    Scenario scenario;
    bool passed = scenario_play(&scenario, PATH, text, &source, &problems);
    assert_int_equal(passed, problems.errors == 0);
    scenario_free(&scenario);
    problems_clear(&problems);
    return 0;
}
