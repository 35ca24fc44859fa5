#include "scenario/scenario.h"

#include <inttypes.h>
#include <string.h>

#include "content/mods.h"
#include "content/script/faults.h"
#include "io/text.h"
#include "pilot/pilot.h"
#include "run/setup.h"
#include "scenario/assertion.h"
#include "scenario/inputs.h"

enum { PATH_SIZE = 1024, RUN_LIMIT = 1000 };

typedef char PathText[PATH_SIZE];
typedef char NameText[NAME_SIZE];

typedef struct {
    int32_t format;
    char about[PATH_SIZE];
    char mode[NAME_SIZE], wave[NAME_SIZE];
    RoundNames rounds;
    struct {
        PathText *items;
        int32_t count;
    } mods;
    /* It is played with each combination of these three. */
    struct {
        NameText *items;
        int32_t count;
    } seed, ship;
    LIST(int32_t) difficulty;
    int32_t players, stage, autopilot, ticks, revision, warp, lives;
    bool invincible;
    const Node *data, *start, *expect;
    Presses inputs;
} ScenarioFile;

typedef struct {
    int64_t first, count;
} SeedRange;

/* Reads "5" or "1..20". Anything else has no seeds. */
static SeedRange read_seeds(const NameText text)
{
    NameText first;
    SeedRange range = {0};
    int64_t last = 0;

    text_copy(first, sizeof first, text);
    char *dots = strstr(first, "..");
    if (dots) {
        *dots = '\0';
    }
    if (text_to_whole(first, &range.first) && text_to_whole(dots ? dots + 2 : first, &last) &&
        range.first >= 0 && range.first <= last && last <= SEED_MAX) {
        range.count = last - range.first + 1;
    }
    return range;
}

static int64_t count_runs(const ScenarioFile *file)
{
    int64_t seeds = 0;

    for (int i = 0; i < file->seed.count; i++) {
        seeds += read_seeds(file->seed.items[i]).count;
    }
    return seeds * file->difficulty.count * int_max(file->ship.count, 1);
}

static void check_file(SchemaReader *reader, const Node *node, const void *value)
{
    const ScenarioFile *file = value;
    const Node *inputs = node_get(node, "inputs");

    for (int i = 0; i < file->inputs.count; i++) {
        if (file->inputs.items[i].player > file->players) {
            schema_complain(reader, inputs->type == NODE_LIST ? &inputs->items[i] : inputs,
                            "player",
                            "this input is for player 2; add 'players: 2' to the scenario");
        }
    }
    for (int i = 0; i < file->seed.count; i++) {
        if (read_seeds(file->seed.items[i]).count == 0) {
            schema_complain(reader, node, "seed",
                            "'seed' is '%s', but must be a whole number from 0 to 4294967295, or a "
                            "range such as 1..20",
                            file->seed.items[i]);
        }
    }
    if (count_runs(file) > RUN_LIMIT) {
        schema_complain(reader, node, "seed",
                        "these seeds, difficulties and ships make too many runs: the limit is %d",
                        RUN_LIMIT);
    }
}

#define OWNER ScenarioFile
static const Field FILE_FIELDS[] = {
    {WHOLE(format, 1, SCENARIO_FORMAT), OR("1")},
    {WHOLE(revision, REVISION_FIRST, REVISION_LATEST), MAYBE},
    {WORDS(about), MAYBE},
    {WORDS(mode), OR(FIRST_MODE)},
    {LIST_OF(mods, 0, 16, .type = TYPE_TEXT, .size = PATH_SIZE), MAYBE},
    {LIST_OF(difficulty, 1, 3, .type = TYPE_CHOICE, .size = sizeof(int32_t),
             .choices = DIFFICULTY_NAMES),
     OR("normal")},
    {WHOLE(players, 1, PLAYER_MAX), OR("1")},
    {WHOLE(stage, 0, 100), OR("0")},
    {WORDS(wave), MAYBE},
    {LIST_OF(ship, 0, RUN_LIMIT, .type = TYPE_TEXT, .size = NAME_SIZE), MAYBE},
    {ARRAY_OF(rounds, .type = TYPE_TEXT), MAYBE},
    {LIST_OF(seed, 1, RUN_LIMIT, .type = TYPE_TEXT, .size = NAME_SIZE), OR("1")},
    {WHOLE(warp, 0, WARP_LEVEL_LIMIT), OR("0")},
    {WHOLE(lives, 0, LIVES_MAX), OR("0")},
    {FLAG(invincible), OR("false")},
    {CHOICE(autopilot, PILOT_NAMES), OR("none")},
    {NODE(data), MAYBE},
    {NODE(start), MAYBE},
    {WHOLE(ticks, 0, SCENARIO_TICK_LIMIT), MAYBE},
    {RECORDS(inputs, 0, 1024, PRESS_RECORD), MAYBE},
    {NODE(expect), MAYBE},
};
static const Record FILE_RECORD = {"scenario", "", FIELDS(FILE_FIELDS), check_file};
#undef OWNER

static bool is_loaded(Arena *arena, const ContentSource *source, const char *folder)
{
    Problems ignored = {0};
    Names roots = mods_search_path(arena, source, NULL, &ignored);
    const char *real = path_resolve(arena, folder);
    bool loaded = false;

    for (int i = 0; real && i < roots.count; i++) {
        const char *root = path_resolve(arena, roots.items[i]);
        loaded = loaded || (root && strcmp(root, real) == 0);
    }
    problems_clear(&ignored);
    return loaded;
}

/* A scenario in a mod's tests/ that names no mods tests that mod. */
static ContentSource source_for(Arena *arena, const ScenarioFile *file, const Node *root,
                                const ContentSource *base)
{
    ContentSource source = {base->stock, base->user, .mode = file->mode};

    for (int i = 0; i < base->mods.count; i++) {
        names_add(arena, &source.mods, base->mods.items[i]);
    }
    for (int i = 0; i < file->mods.count; i++) {
        const char *beside = path_join(arena, path_folder(arena, root->path), file->mods.items[i]);
        names_add(arena, &source.mods, mod_exists(beside) ? beside : file->mods.items[i]);
    }
    const char *home = node_get(root, "mods") ? NULL : mod_of_test(arena, root->path);

    if (home && !is_loaded(arena, &source, home)) {
        names_add(arena, &source.mods, home);
    }
    source.overrides = node_merge(
        arena, file->data, file->start ? node_wrap(arena, "start", file->start) : NULL, NULL);
    return source;
}

/* One of the scenario's runs, from 0. The seed changes quickest. */
static RunRequest request_for(const ScenarioFile *file, int64_t number)
{
    int64_t seeds = count_runs(file) / file->difficulty.count / int_max(file->ship.count, 1);
    int64_t ship = number / seeds / file->difficulty.count;
    RunRequest request = {.difficulty =
                              file->difficulty.items[number / seeds % file->difficulty.count],
                          .players = file->players,
                          .stage = file->stage,
                          .invincible = file->invincible,
                          .rounds = file->rounds,
                          .warp = file->warp,
                          .lives = file->lives};
    int64_t skipped = number % seeds;

    for (int i = 0; skipped >= 0; i++) {
        SeedRange range = read_seeds(file->seed.items[i]);
        request.seed = range.first + skipped;
        skipped -= range.count;
    }
    text_copy(request.mode, sizeof request.mode, file->mode);
    text_copy(request.wave, sizeof request.wave, file->wave);
    text_copy(request.ship, sizeof request.ship,
              file->ship.count > 0 ? file->ship.items[ship] : "");
    return request;
}

/* A scenario that has been read, and is being played. */
typedef struct {
    const ScenarioFile *file;
    const Node *root, *expects;
    int expect_count;
    Timeline *timeline;
    const PictureJudge *judge;
} Plan;

static Assertion *read_assertions(Arena *arena, const Plan *plan, const Run *run,
                                  Problems *problems)
{
    const Fact *outline = facts_gather(arena, run, FACTS_OUTLINE);
    Assertion *assertions = arena_alloc(arena, (size_t)plan->expect_count, sizeof(Assertion));

    for (int i = 0; i < plan->expect_count; i++) {
        assertions[i] = assertion_read(arena, &plan->expects[i], outline, problems);
        if (assertions[i].picture && (!plan->judge || count_runs(plan->file) > 1)) {
            problems_add(problems, plan->root->path, assertions[i].picture->node->line, "%s",
                         plan->judge
                             ? "a screenshot is of one run; keep one seed, difficulty and ship"
                             : "only `warpmag test` can compare screenshots");
        }
    }
    return assertions;
}

static void play_run(const Plan *plan, Run *run, Problems *problems)
{
    int errors_before = problems->errors;
    Arena arena = {0};
    Assertion *assertions = read_assertions(&arena, plan, run, problems);
    int32_t ticks = assertions_settle(assertions, plan->expect_count, plan->file->ticks, problems);
    Autopilot *autopilot = arena_alloc(&arena, 1, sizeof(Autopilot));

    autopilot_start(autopilot, (PilotKind)plan->file->autopilot, run->setup.seed);
    while (problems->errors == errors_before) {
        Input inputs[PLAYER_MAX] = {0};

        assertions_check(assertions, plan->expect_count, run, plan->judge, problems);
        if (problems->errors > errors_before || run_tick(run) == ticks) {
            break;
        }
        autopilot_fly(autopilot, run->game, inputs);
        timeline_apply(plan->timeline, run_tick(run) + 1, inputs);
        run_take_cues(run, NULL);
        run_record(run, inputs);
        script_fault_warn(run->game, problems);
    }
    arena_free(&arena);
}

/* Stops at the first that fails. */
static void play_runs(Scenario *scenario, const Plan *plan, Problems *problems)
{
    const ScenarioFile *file = plan->file;
    const char *asker = arena_format(&scenario->arena, "%s:%d", plan->root->path, plan->root->line);
    int errors_before = problems->errors;

    for (int64_t i = 0; i < count_runs(file) && problems->errors == errors_before; i++) {
        RunRequest request = request_for(file, i);
        Setup setup;

        run_free(scenario->run);
        scenario->run = NULL;
        if (setup_resolve(&scenario->content->defs, &request, &setup, asker, problems)) {
            setup.revision = file->revision == UNSET ? setup.revision : file->revision;
            scenario->run = run_new(scenario->content, setup);
            play_run(plan, scenario->run, problems);
        }
        if (problems->errors > errors_before && count_runs(file) > 1) {
            scenario->variant =
                arena_format(&scenario->arena, "seed %" PRId64 ", difficulty %s%s%s", request.seed,
                             DIFFICULTY_NAMES[request.difficulty], request.ship[0] ? ", ship " : "",
                             request.ship);
            problems_add(problems, asker, 0, "it failed with %s", scenario->variant);
        }
    }
}

bool scenario_play_judged(Scenario *scenario, const char *path, Bytes text,
                          const ContentSource *source, const PictureJudge *judge,
                          Problems *problems)
{
    int errors_before = problems->errors;
    Arena *arena = &scenario->arena;
    ScenarioFile file = {0};

    *scenario = (Scenario){0};
    const Node *root = yaml_parse(arena, path, text, YAML_SIZE_LIMIT, problems);
    if (!root) {
        return false;
    }
    schema_read(&FILE_RECORD, root, &file, arena, NULL, problems);
    Plan plan = {&file, root, file.expect, file.expect && file.expect->type != NODE_EMPTY,
                 .judge = judge};

    if (file.expect && file.expect->type == NODE_LIST) {
        plan.expects = file.expect->items;
        plan.expect_count = file.expect->count;
    }
    if (plan.expect_count == 0) {
        problems_add(problems, path, root->line,
                     "this scenario expects nothing, so it tests nothing; add a list 'expect'");
    }
    if (problems->errors == errors_before) {
        plan.timeline = timeline_read(arena, file.inputs, problems);
    }
    if (problems->errors == errors_before) {
        ContentSource own = source_for(arena, &file, root, source);

        scenario->mods = own.mods;
        scenario->content = content_load(&own, problems);
    }
    if (scenario->content && problems->errors == errors_before) {
        play_runs(scenario, &plan, problems);
    }
    return problems->errors == errors_before;
}

void scenario_free(Scenario *scenario)
{
    run_free(scenario->run);
    content_free(scenario->content);
    arena_free(&scenario->arena);
}
