#include "scenario/claim.h"

#include <string.h>

#include "io/text.h"
#include "scenario/expectation.h"

static bool is_timing_key(const Node *entry)
{
    return strcmp(entry->key, "at") == 0 || strcmp(entry->key, "from") == 0 ||
           strcmp(entry->key, "until") == 0;
}

static int32_t read_tick(const Node *node, int32_t fallback, const char *choices,
                         Problems *problems)
{
    int64_t tick = fallback;

    if (node && (node->type != NODE_TEXT || !text_to_whole(node->text, &tick) || tick < 0 ||
                 tick > TICK_LIMIT)) {
        problems_add(problems, node->path, node->line, "'%s' must be a tick from 0 to %d%s",
                     node->key, TICK_LIMIT, choices);
        return fallback;
    }
    return (int32_t)tick;
}

Claim claim_read(const Node *node, const Fact *outline, Problems *problems)
{
    static const char *const WHEN_NAMES[] = {"always", "eventually", "never", NULL};
    const Node *at = node_get(node, "at");
    Claim claim = {node, WHEN_ALWAYS, read_tick(node_get(node, "from"), 0, "", problems),
                   read_tick(node_get(node, "until"), UNSET, "", problems)};
    int when = at && at->type == NODE_TEXT ? text_choice(at->text, WHEN_NAMES) : -1;
    int facts = 0;

    if (when >= 0) {
        claim.when = (When)when;
    } else if (node_get(node, "from") || node_get(node, "until")) {
        problems_add(problems, node->path, node->line,
                     "'from' and 'until' need 'at: always', 'at: eventually' or 'at: never'");
    } else {
        claim.from = claim.until =
            read_tick(at, UNSET, ", or always, eventually or never", problems);
    }
    for (int i = 0; node->type == NODE_MAP && i < node->count; i++) {
        if (!is_timing_key(&node->items[i])) {
            expectation_check(&node->items[i], outline, problems);
            facts++;
        }
    }
    if (facts == 0) {
        problems_add(problems, node->path, node->line,
                     "this expects nothing; add a fact and its value, such as 'score: 100'");
    }
    return claim;
}

int32_t claims_settle(Claim *claims, int count, int32_t stated_ticks, Problems *problems)
{
    int32_t ticks = stated_ticks;

    for (int i = 0; stated_ticks == UNSET && i < count; i++) {
        ticks = int_max(ticks, claims[i].until);
    }
    for (Claim *claim = claims; claim < claims + count; claim++) {
        claim->until = claim->until == UNSET ? ticks : claim->until;
        claim->from = claim->from == UNSET ? ticks : claim->from;
        if (ticks == UNSET) {
            problems_add(problems, claim->node->path, claim->node->line,
                         "nothing says how long to run; add 'ticks' to the scenario");
        } else if (claim->from > claim->until || claim->until > ticks) {
            problems_add(problems, claim->node->path, claim->node->line,
                         "ticks %d to %d are not part of this run, which ends at tick %d",
                         claim->from, claim->until, ticks);
        }
    }
    return ticks;
}

static void judge(Claim *claim, int32_t tick, const Fact *facts, Arena *arena, Problems *problems)
{
    const Node *node = claim->node;
    bool must_hold =
        claim->when == WHEN_ALWAYS || (claim->when == WHEN_EVENTUALLY && tick == claim->until);
    bool holds = true;

    for (int i = 0; i < node->count; i++) {
        const Node *entry = &node->items[i];
        const char *fault = is_timing_key(entry) ? NULL : expectation_test(arena, entry, facts);
        if (fault && must_hold) {
            problems_add(problems, entry->path, entry->line, "tick %d: %s%s", tick, fault,
                         claim->when == WHEN_EVENTUALLY
                             ? " (and no earlier tick met the whole expectation)"
                             : "");
        }
        holds = holds && !fault;
    }
    if (holds && claim->when == WHEN_NEVER) {
        problems_add(problems, node->path, node->line,
                     "tick %d: expected this never to be so, but it is", tick);
    }
    claim->met = holds && claim->when == WHEN_EVENTUALLY;
}

void claims_judge(Claim *claims, int count, const Run *run, Problems *problems)
{
    Arena arena = {0};
    const Fact *facts = NULL;

    for (Claim *claim = claims; claim < claims + count; claim++) {
        if (!claim->met && run_tick(run) >= claim->from && run_tick(run) <= claim->until) {
            facts = facts ? facts : facts_gather(&arena, run, FACTS_DETAIL);
            judge(claim, run_tick(run), facts, &arena, problems);
        }
    }
    arena_free(&arena);
}
