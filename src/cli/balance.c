/* warpmag balance: runs the studies of balance/ on every core, and writes their report. */
#include <inttypes.h>
#include <stdio.h>
#include <strings.h>

#include "balance/report_write.h"
#include "balance/studies.h"
#include "cli/commands.h"
#include "cli/load.h"
#include "cli/progress_bar.h"
#include "content/mods.h"
#include "platform/thread_pool.h"

static const char STOCK[] = "stock"; /* For --against: no mod. */

static const char *const STUDY_NAMES[] = {"pilots", "habits", "builds", "spots", "endless", NULL};
static void (*const STUDIES[])(Report *, const Testbed *) = {
    study_pilots, study_habits, study_builds, study_spots, study_endless};

/* What the arguments ask for. With neither a study nor a stage, it is the overview. */
typedef struct {
    unsigned studies; /* A bit for each. */
    const char *stage;
    int64_t seeds;
} Plan;

typedef struct {
    ThreadPool *pool;
    ProgressBar progress;
    const char *label;
    Job *job;
    void *context;
} Workers;

/* One set of mods. */
typedef struct {
    ContentSource source;
    LoadedRun loaded;
    const StageDef *stage;
    Report report;
} Side;

/* Returns what is wrong, or NULL. */
static const char *read_plan(Plan *plan, const Options *options)
{
    const RunRequest *request = &options->request;
    Names words = options->arguments;

    *plan = (Plan){.seeds = options->seeds};
    for (int i = 0; i < words.count; i++) {
        int study = text_choice(words.items[i], STUDY_NAMES);

        if (study >= 0 || strcasecmp(words.items[i], "targets") == 0) {
            plan->studies |= study >= 0 ? 1U << study : ~0U;
        } else if (strcasecmp(words.items[i], "stage") == 0 && i + 1 < words.count) {
            plan->stage = words.items[++i];
        } else if (!text_to_whole(words.items[i], &plan->seeds) || plan->seeds < 1 ||
                   plan->seeds > SEEDS_LIMIT) {
            return "a report must be `stage NAME`, or some of pilots, habits, builds, spots and "
                   "endless, or `targets` for those five";
        }
    }
    if (plan->stage && plan->studies) {
        return "`stage NAME` must be the only report";
    }
    if ((plan->stage || plan->studies) &&
        (request->stage > 0 || request->wave[0] || options->autopilot != PILOT_NONE ||
         options->difficulty_given)) {
        return "a named report chooses its own --autopilot, --difficulty, --stage and --wave";
    }
    if (options->ticks == 0) {
        return "--ticks must be at least 1";
    }
    return request->seed + plan->seeds - 1 > SEED_MAX ? "the last seed would be over 4294967295"
                                                      : NULL;
}

static void expect_jobs(void *self, int total)
{
    Workers *workers = self;

    progress_bar_begin(&workers->progress, workers->label, total);
}

static void run_job(void *context, int number)
{
    Workers *workers = context;

    workers->job(workers->context, number);
    progress_bar_step(&workers->progress);
}

static void run_jobs(void *self, Job *job, void *context, int count)
{
    Workers *workers = self;

    workers->job = job;
    workers->context = context;
    thread_pool_run(workers->pool, run_job, workers, count, true);
}

static const StageDef *find_stage(const Defs *defs, const char *name, Problems *problems)
{
    Spelling spelling = {name};
    Arena scratch = {0};

    for (int i = 0; i < defs->stages.count; i++) {
        if (strcasecmp(defs->stages.items[i].name, name) == 0) {
            return &defs->stages.items[i];
        }
        spelling_offer(&spelling, defs->stages.items[i].name);
    }
    problems_add(problems, "warpmag", 0, "there is no stage '%s'%s", name,
                 spelling_suggestion(&scratch, &spelling));
    arena_free(&scratch);
    return NULL;
}

/* Returns false if the usage is wrong. */
static bool load_side(Side *side, const Options *options, const Plan *plan, Problems *problems)
{
    side->loaded = load_run(options, &side->source, problems);
    if (side->loaded.content && plan->stage) {
        side->stage = find_stage(&side->loaded.content->defs, plan->stage, problems);
        return side->stage != NULL;
    }
    return side->loaded.usage_right;
}

static Span span_of(const RunRequest *request)
{
    if (request->wave[0]) {
        return SPAN_WAVE;
    }
    return request->stage > 0 ? SPAN_STAGE : SPAN_RUN;
}

static void measure(Side *side, const Options *options, const Plan *plan, Workers *workers)
{
    Testbed testbed = {side->loaded.content,       side->loaded.setup,
                       (int)plan->seeds,           span_of(&options->request),
                       int_max(options->ticks, 0), {workers, expect_jobs, run_jobs}};

    workers->label = "flying";
    if (side->stage) {
        study_stage(&side->report, &testbed, side->stage);
    } else if (!plan->studies) {
        study_overview(&side->report, &testbed, options->autopilot);
    }
    for (int i = 0; i < COUNT_OF(STUDIES); i++) {
        workers->label = STUDY_NAMES[i];
        if (plan->studies >> i & 1) {
            STUDIES[i](&side->report, &testbed);
        }
    }
}

static const char *describe_mods(Arena *arena, Names mods)
{
    TextBuilder text = {arena};

    text_append(&text, mods.count == 0 ? STOCK : "");
    for (int i = 0; i < mods.count; i++) {
        text_append_format(&text, "%s%s", i > 0 ? " + " : "", mod_name(arena, mods.items[i]));
    }
    return text_make_printable(text.text);
}

static const char *describe_runs(Arena *arena, const Options *options, const Plan *plan,
                                 Setup setup)
{
    const RunRequest *request = &options->request;
    TextBuilder text = {arena};

    text_append_format(&text, "Mode %s", request->mode);
    if (request->wave[0]) {
        text_append_format(&text, ", the wave %s alone", request->wave);
    } else if (request->stage > 0) {
        text_append_format(&text, ", stage %d alone", request->stage);
    }
    text_append_format(&text, ", on %s%s%s", DIFFICULTY_NAMES[setup.difficulty],
                       request->ship[0] ? ", in the " : "", request->ship);
    for (int i = 0; i < request->rounds.count; i++) {
        text_append_format(&text, "%s%s", i > 0 ? "," : ", with ", request->rounds.items[i]);
    }
    if (options->ticks > 0) {
        text_append_format(&text, ", for at most %d ticks", options->ticks);
    }
    text_append_format(&text, "%s; seeds %" PRId64 " to %" PRId64 ", with no continues",
                       setup.players > 1 ? ", for two players" : "", request->seed,
                       request->seed + plan->seeds - 1);
    return text_make_printable(text.text);
}

static void write_findings(const Options *options, const Plan *plan, const Side *sides, int count,
                           Problems *problems)
{
    Arena arena = {0};
    Findings findings = {.count = count,
                         .seeds = (int)plan->seeds,
                         .about = describe_runs(&arena, options, plan, sides->loaded.setup)};
    TextBuilder text = {&arena};
    TextBuilder html = {&arena};

    for (int i = 0; i < count; i++) {
        findings.reports[i] = &sides[i].report;
        findings.names[i] = describe_mods(&arena, sides[i].source.mods);
    }
    if (count == 2) {
        report_pair(&findings.paired, &sides[0].report, &sides[1].report);
    }
    (options->json ? findings_write_json : findings_write_text)(&text, &findings);
    fputs(text.text, stdout);
    if (options->html) {
        findings_write_html(&html, &findings);
        file_write(options->html, html.text, html.length, problems);
    }
    if (sides->report.missed > 0) {
        problems_add(problems, "warpmag", 0, "%d of the targets %s missed", sides->report.missed,
                     sides->report.missed == 1 ? "was" : "were");
    }
    arena_free(&findings.paired.arena);
    arena_free(&arena);
}

bool command_balance(const Options *options, const ContentSource *source, Problems *problems)
{
    Plan plan;
    const char *misuse = read_plan(&plan, options);
    Side sides[2] = {{*source}, {*source}};
    int count = options->against.count > 0 ? 2 : 1;
    bool usage_right = !misuse;

    if (misuse) {
        problems_add(problems, "warpmag", 0, "%s", misuse);
    }
    sides[1].source.mods = (Names){0};
    for (int i = 0; i < options->against.count; i++) {
        if (strcasecmp(options->against.items[i], STOCK) != 0) {
            names_add(&sides[1].report.arena, &sides[1].source.mods, options->against.items[i]);
        }
    }
    for (int i = 0; i < count && problems->errors == 0; i++) {
        usage_right = load_side(&sides[i], options, &plan, problems);
        if (i > 0 && problems->errors > 0) {
            problems_add(problems, "warpmag", 0,
                         "that is in the data of --against, which has none of the --mods");
        }
    }
    if (problems->errors == 0 && (!options->html || check_destination(options->html, problems))) {
        Workers workers = {
            thread_pool_new_of((options->jobs > 0 ? options->jobs : thread_pool_cores()) - 1)};

        problems_print(problems);
        for (int i = 0; i < count; i++) {
            measure(&sides[i], options, &plan, &workers);
        }
        progress_bar_end(&workers.progress);
        thread_pool_free(workers.pool);
        write_findings(options, &plan, sides, count, problems);
    }
    for (int i = 0; i < count; i++) {
        content_free(sides[i].loaded.content);
        arena_free(&sides[i].report.arena);
    }
    return usage_right;
}
