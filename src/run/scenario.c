#include "run/scenario.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"
#include "run/expectation.h"
#include "run/pilot.h"
#include "run/setup.h"

enum { TICK_LIMIT = 432000, PATH_SIZE = 1024 };

typedef struct {
    int32_t at, from, until, player;
    struct {
        int32_t count;
        int32_t items[9];
    } hold;
} Press;

typedef char PathText[PATH_SIZE];

typedef struct {
    int32_t format;
    char about[PATH_SIZE];
    char mode[NAME_SIZE], wave[NAME_SIZE];
    struct {
        PathText *items;
        int32_t count;
    } mods;
    int32_t difficulty, players, stage, autopilot, ticks;
    int64_t seed;
    bool invincible;
    const Node *data, *start, *expect;
    LIST(Press) inputs;
} Script;

static void check_press(SchemaReader *reader, const Node *node, const void *value)
{
    const Press *press = value;

    if (press->from > press->until ||
        (press->at != UNSET && (node_get(node, "from") || node_get(node, "until")))) {
        schema_complain(reader, node, "until",
                        "an input needs either 'at', or 'from' and 'until' in that order");
    }
}

#define OWNER Press
static const Field PRESS_FIELDS[] = {
    {WHOLE(at, 1, TICK_LIMIT), MAYBE},
    {WHOLE(from, 1, TICK_LIMIT), OR("1")},
    {WHOLE(until, 1, TICK_LIMIT), OR("432000")},
    {WHOLE(player, 1, PLAYER_MAX), OR("1")},
    {ARRAY_OF(hold, .type = TYPE_CHOICE, .choices = ACTION_NAMES), REQUIRED},
};
static const Record PRESS_RECORD = {"input", "", FIELDS(PRESS_FIELDS), check_press};
#undef OWNER

static void check_script(SchemaReader *reader, const Node *node, const void *value)
{
    const Script *script = value;
    const Node *inputs = node_get(node, "inputs");

    for (int i = 0; i < script->inputs.count; i++) {
        if (script->inputs.items[i].player > script->players) {
            schema_complain(reader, inputs->type == NODE_LIST ? &inputs->items[i] : inputs,
                            "player",
                            "this input is for player 2; add 'players: 2' to the scenario");
        }
    }
}

#define OWNER Script
static const Field SCRIPT_FIELDS[] = {
    {WHOLE(format, 1, SCENARIO_FORMAT), OR("1")},
    {WORDS(about), MAYBE},
    {WORDS(mode), OR(FIRST_MODE)},
    {LIST_OF(mods, 0, 16, .type = TYPE_TEXT, .size = PATH_SIZE), MAYBE},
    {CHOICE(difficulty, DIFFICULTY_NAMES), OR("normal")},
    {WHOLE(players, 1, PLAYER_MAX), OR("1")},
    {WHOLE(stage, 0, 100), OR("0")},
    {WORDS(wave), MAYBE},
    {WHOLE(seed, 0, 4294967295.0), OR("1")},
    {FLAG(invincible), OR("false")},
    {CHOICE(autopilot, PILOT_NAMES), OR("none")},
    {NODE(data), MAYBE},
    {NODE(start), MAYBE},
    {WHOLE(ticks, 0, TICK_LIMIT), MAYBE},
    {RECORDS(inputs, 0, 1024, PRESS_RECORD), MAYBE},
    {NODE(expect), MAYBE},
};
static const Record SCRIPT_RECORD = {"scenario", "", FIELDS(SCRIPT_FIELDS), check_script};
#undef OWNER

/* "At tick N" is "always", over a span of one tick. */
typedef enum { WHEN_ALWAYS, WHEN_EVENTUALLY, WHEN_NEVER } When;

typedef struct {
    const Node *node;
    When when;
    int32_t from, until; /* UNSET is the last tick. */
    bool met;
} Claim;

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

static Claim read_claim(const Node *node, const Fact *outline, Problems *problems)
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

/* Settles the run's length and each claim's span. A claim that would never be
 * looked at is an error, since it would pass for nothing. */
static int32_t settle_spans(const Script *script, Claim *claims, int count, Problems *problems)
{
    int32_t ticks = script->ticks;

    for (int i = 0; script->ticks == UNSET && i < count; i++) {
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

static void judge_tick(const Run *run, Claim *claims, int count, Problems *problems)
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

static void play_tick(Run *run, const Script *script, Crew *crew)
{
    int32_t tick = run_tick(run) + 1;
    unsigned held[PLAYER_MAX] = {0};
    Input inputs[PLAYER_MAX] = {0};

    for (int i = 0; i < script->inputs.count; i++) {
        const Press *press = &script->inputs.items[i];
        bool active =
            press->at != UNSET ? tick == press->at : tick >= press->from && tick <= press->until;
        for (int n = 0; active && n < press->hold.count; n++) {
            held[press->player - 1] |= 1U << press->hold.items[n];
        }
    }
    crew_fly(crew, run->game, inputs);
    for (int player = 0; player < PLAYER_MAX; player++) {
        inputs[player] = held[player] ? input_holding(held[player]) : inputs[player];
    }
    run->game->news.cues.count = 0;
    run_record(run, inputs);
}

static Recipe recipe_for(Arena *arena, const Script *script, const char *path, const Recipe *base)
{
    Recipe recipe = {base->stock, base->user, .mode = script->mode};

    for (int i = 0; i < base->mods.count; i++) {
        names_add(arena, &recipe.mods, base->mods.items[i]);
    }
    for (int i = 0; i < script->mods.count; i++) {
        const char *beside = path_join(arena, path_folder(arena, path), script->mods.items[i]);
        names_add(arena, &recipe.mods,
                  file_info(beside).type == FILE_FOLDER ? beside : script->mods.items[i]);
    }
    recipe.overrides = node_merge(
        arena, script->data, script->start ? node_wrap(arena, "start", script->start) : NULL, NULL);
    return recipe;
}

static bool start(Scenario *scenario, const Script *script, const Node *root, const Recipe *base,
                  Problems *problems)
{
    Recipe recipe = recipe_for(&scenario->arena, script, root->path, base);
    Request request = {.difficulty = script->difficulty,
                       .players = script->players,
                       .stage = script->stage,
                       .seed = script->seed,
                       .invincible = script->invincible};
    Setup setup;

    text_copy(request.mode, sizeof request.mode, script->mode);
    text_copy(request.wave, sizeof request.wave, script->wave);
    scenario->content = content_load(&recipe, problems);
    if (!scenario->content ||
        !setup_resolve(&scenario->content->defs, &request, &setup,
                       arena_format(&scenario->arena, "%s:%d", root->path, root->line), problems)) {
        return false;
    }
    scenario->run = run_new(scenario->content, setup);
    return true;
}

bool scenario_play(Scenario *scenario, const char *path, Bytes text, const Recipe *recipe,
                   Problems *problems)
{
    int errors_before = problems->errors;
    Arena *arena = &scenario->arena;
    Script script = {0};

    *scenario = (Scenario){0};
    const Node *root = yaml_parse(arena, path, text, YAML_SIZE_LIMIT, problems);
    if (!root) {
        return false;
    }
    schema_read(&SCRIPT_RECORD, root, &script, arena, NULL, problems);
    const Node *expect = script.expect;
    int count =
        expect && expect->type == NODE_LIST ? expect->count : expect && expect->type != NODE_EMPTY;
    if (count == 0) {
        problems_add(problems, path, root->line,
                     "this scenario expects nothing, so it tests nothing; add a list 'expect'");
    }
    if (count == 0 || problems->errors > errors_before ||
        !start(scenario, &script, root, recipe, problems)) {
        return false;
    }

    Run *run = scenario->run;
    const Fact *outline = facts_gather(arena, run, FACTS_OUTLINE);
    Claim *claims = arena_alloc(arena, (size_t)count, sizeof(Claim));
    for (int i = 0; i < count; i++) {
        claims[i] =
            read_claim(expect->type == NODE_LIST ? &expect->items[i] : expect, outline, problems);
    }
    int32_t ticks = settle_spans(&script, claims, count, problems);
    Crew *crew = arena_alloc(arena, 1, sizeof(Crew));

    crew_start(crew, (PilotKind)script.autopilot, run->setup.seed);
    while (problems->errors == errors_before) {
        judge_tick(run, claims, count, problems);
        if (problems->errors > errors_before || run_tick(run) == ticks) {
            break;
        }
        play_tick(run, &script, crew);
    }
    return problems->errors == errors_before;
}

void scenario_free(Scenario *scenario)
{
    run_free(scenario->run);
    content_free(scenario->content);
    arena_free(&scenario->arena);
}
