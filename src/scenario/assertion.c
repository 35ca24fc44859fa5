#include "scenario/assertion.h"

#include <string.h>

#include "io/text.h"
#include "scenario/expectation.h"

static bool is_timing_key(const Node *entry)
{
    return strcmp(entry->key, "at") == 0 || strcmp(entry->key, "from") == 0 ||
           strcmp(entry->key, "until") == 0;
}

static bool is_fact_key(const Node *entry)
{
    return !is_timing_key(entry) && strcmp(entry->key, PICTURE_KEY) != 0;
}

static int32_t read_tick(const Node *node, int32_t fallback, const char *choices,
                         Problems *problems)
{
    int64_t tick = fallback;

    if (node && (node->type != NODE_TEXT || !text_to_whole(node->text, &tick) || tick < 0 ||
                 tick > SCENARIO_TICK_LIMIT)) {
        problems_add(problems, node->path, node->line, "'%s' must be a tick from 0 to %d%s",
                     node->key, SCENARIO_TICK_LIMIT, choices);
        return fallback;
    }
    return (int32_t)tick;
}

Assertion assertion_read(Arena *arena, const Node *node, const Fact *outline, Problems *problems)
{
    static const char *const WHEN_NAMES[] = {"always", "eventually", "never", NULL};
    const Node *at = node_get(node, "at");
    Assertion assertion = {node, WHEN_ALWAYS, read_tick(node_get(node, "from"), 0, "", problems),
                           read_tick(node_get(node, "until"), UNSET, "", problems)};
    int when = at && at->type == NODE_TEXT ? text_choice(at->text, WHEN_NAMES) : -1;
    const Node *picture = node_get(node, PICTURE_KEY);
    int facts = 0;

    if (when >= 0) {
        assertion.when = (When)when;
    } else if (node_get(node, "from") || node_get(node, "until")) {
        problems_add(problems, node->path, node->line,
                     "'from' and 'until' need 'at: always', 'at: eventually' or 'at: never'");
    } else {
        assertion.from = assertion.until =
            read_tick(at, UNSET, ", or always, eventually or never", problems);
    }
    for (int i = 0; node->type == NODE_MAP && i < node->count; i++) {
        if (is_fact_key(&node->items[i])) {
            expectation_check(&node->items[i], outline, problems);
            facts++;
        }
    }
    if (picture && when >= 0) {
        problems_add(problems, picture->path, picture->line,
                     "a screenshot is of one tick; give 'at' a number");
    } else if (picture) {
        assertion.picture = picture_read(arena, picture, problems);
    } else if (facts == 0) {
        problems_add(problems, node->path, node->line,
                     "this expects nothing; add a fact and its value, such as 'score: 100'");
    }
    return assertion;
}

int32_t assertions_settle(Assertion *assertions, int count, int32_t stated_ticks,
                          Problems *problems)
{
    int32_t ticks = stated_ticks;

    for (int i = 0; stated_ticks == UNSET && i < count; i++) {
        ticks = int_max(ticks, assertions[i].until);
    }
    for (int i = 0; i < count; i++) {
        Assertion *assertion = &assertions[i];

        assertion->until = assertion->until == UNSET ? ticks : assertion->until;
        assertion->from = assertion->from == UNSET ? ticks : assertion->from;
        if (ticks == UNSET) {
            problems_add(problems, assertion->node->path, assertion->node->line,
                         "nothing says how long to run; add 'ticks' to the scenario");
        } else if (assertion->from > assertion->until || assertion->until > ticks) {
            problems_add(problems, assertion->node->path, assertion->node->line,
                         "ticks %d to %d are not part of this run, which ends at tick %d",
                         assertion->from, assertion->until, ticks);
        }
    }
    return ticks;
}

static void check_assertion(Assertion *assertion, int32_t tick, const Fact *facts, Arena *arena,
                            Problems *problems)
{
    const Node *node = assertion->node;
    bool must_hold = assertion->when == WHEN_ALWAYS ||
                     (assertion->when == WHEN_EVENTUALLY && tick == assertion->until);
    bool holds = true;

    for (int i = 0; i < node->count; i++) {
        const Node *entry = &node->items[i];
        const char *fault = is_fact_key(entry) ? expectation_test(arena, entry, facts) : NULL;
        if (fault && must_hold) {
            problems_add(problems, entry->path, entry->line, "tick %d: %s%s", tick, fault,
                         assertion->when == WHEN_EVENTUALLY
                             ? " (and no earlier tick met the whole expectation)"
                             : "");
        }
        holds = holds && !fault;
    }
    if (holds && assertion->when == WHEN_NEVER) {
        problems_add(problems, node->path, node->line,
                     "tick %d: expected this never to be so, but it is", tick);
    }
    assertion->met = holds && assertion->when == WHEN_EVENTUALLY;
}

void assertions_check(Assertion *assertions, int count, const Run *run, const PictureJudge *judge,
                      Problems *problems)
{
    Arena arena = {0};
    const Fact *facts = NULL;

    for (int i = 0; i < count; i++) {
        Assertion *assertion = &assertions[i];

        if (!assertion->met && run_tick(run) >= assertion->from &&
            run_tick(run) <= assertion->until) {
            facts = facts ? facts : facts_gather(&arena, run, FACTS_DETAIL);
            check_assertion(assertion, run_tick(run), facts, &arena, problems);
            if (assertion->picture) {
                judge->compare(judge->context, assertion->picture, run, problems);
            }
        }
    }
    arena_free(&arena);
}
