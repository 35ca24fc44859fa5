#include "scenario/scenario.h"

#include "io/text.h"
#include "pilot/pilot.h"
#include "run/setup.h"
#include "scenario/claim.h"

enum { PATH_SIZE = 1024 };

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
    int32_t difficulty, players, stage, autopilot, ticks, revision;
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
    {WHOLE(revision, REVISION_FIRST, REVISION_LATEST), MAYBE},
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
    setup.revision = script->revision == UNSET ? setup.revision : script->revision;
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
            claim_read(expect->type == NODE_LIST ? &expect->items[i] : expect, outline, problems);
    }
    int32_t ticks = claims_settle(claims, count, script.ticks, problems);
    Crew *crew = arena_alloc(arena, 1, sizeof(Crew));

    crew_start(crew, (PilotKind)script.autopilot, run->setup.seed);
    while (problems->errors == errors_before) {
        claims_judge(claims, count, run, problems);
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
