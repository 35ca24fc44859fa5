/* warpmag list: the names that options and scenarios take, one a line. */
#include <stdio.h>

#include "cli/commands.h"
#include "content/mods.h"
#include "io/text.h"

typedef enum {
    SHIPS,
    ROUNDS,
    MODES,
    WAVES,
    PATTERNS,
    MODS,
    LANGUAGES,
    STAGES,
    MISSIONS,
    ENEMIES
} Kind;

static const char *const KIND_NAMES[] = {"ships",    "rounds",  "modes",     "waves",
                                         "patterns", "mods",    "languages", "stages",
                                         "missions", "enemies", NULL};

/* The data's table for each kind that is one. */
static const char *const TABLES[] = {[SHIPS] = "ships",
                                     [ROUNDS] = "warheads",
                                     [PATTERNS] = "patterns",
                                     [STAGES] = "stages",
                                     [ENEMIES] = "enemies"};

static void add_once(Arena *arena, Names *names, const char *name)
{
    if (!names_hold(*names, name)) {
        names_add(arena, names, name);
    }
}

/* In the order of play, with the bosses' phases. */
static Names waves_of(Arena *arena, const ModeDef *mode, int32_t only_stage)
{
    Names names = {0};

    for (int number = 1; number <= mode_stage_count(mode); number++) {
        const StageDef *stage = mode_stage(mode, number - 1);
        bool wanted = only_stage == 0 || only_stage == number;

        for (int step = 0; wanted && step < stage_step_count(stage); step++) {
            add_once(arena, &names, stage_step_name(stage, step));
        }
    }
    return names;
}

static Names names_in(Arena *arena, Kind kind, const Content *content, const RunRequest *request,
                      Setup setup)
{
    Names names = {0};

    if (kind == WAVES) {
        return waves_of(arena, &content->defs.modes.items[setup.mode], request->stage);
    }
    if (kind == LANGUAGES) {
        return content->languages;
    }
    for (int i = 0; i < content->defs.modes.count; i++) {
        const ModeDef *mode = &content->defs.modes.items[i];
        bool played = mode->kind == MODE_RUN || mode->kind == MODE_TRAINING;

        if ((kind == MODES && played) || (kind == MISSIONS && mode->kind == MODE_MISSION)) {
            names_add(arena, &names, mode->name);
        }
    }
    const Node *table = TABLES[kind] ? node_get(content->data, TABLES[kind]) : NULL;

    for (int i = 0; table && i < table->count; i++) {
        names_add(arena, &names, table->items[i].key);
    }
    return names;
}

static void print_names(Arena *arena, Names names)
{
    for (int i = 0; i < names.count; i++) {
        puts(text_make_printable(arena_format(arena, "%s", names.items[i])));
    }
}

bool command_list(const Options *options, const ContentSource *source, Problems *problems)
{
    int kind = text_choice(options->arguments.items[0], KIND_NAMES);
    Arena arena = {0};
    bool usage_right = kind >= 0;

    if (kind < 0) {
        problems_add(
            problems, "warpmag", 0,
            "there is no list of '%s'; there are ships, rounds, modes, missions, stages, waves, "
            "enemies, patterns, mods and languages",
            options->arguments.items[0]);
    } else if (kind == MODS) {
        print_names(&arena, mods_installed(&arena, source));
    } else {
        Content *content = content_load(source, problems);
        Setup setup;

        usage_right = !content ||
                      setup_resolve(&content->defs, &options->request, &setup, "warpmag", problems);
        if (content && usage_right) {
            print_names(&arena, names_in(&arena, (Kind)kind, content, &options->request, setup));
        }
        content_free(content);
    }
    arena_free(&arena);
    return usage_right;
}
