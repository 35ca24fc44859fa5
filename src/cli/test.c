/* warpmag test: runs scenario files, and folders of them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/junit.h"
#include "cli/screenshot.h"
#include "content/lint.h"
#include "io/text.h"
#include "run/replay.h"
#include "scenario/scenario.h"

enum { DEEPEST_FOLDER = 8 };

/* A mod's data/ is passed over, so that a mod's own folder can be named. */
static void find_scenarios(Arena *arena, const char *folder, int depth, Names *found)
{
    Names names = folder_list(arena, folder);

    for (int i = 0; i < names.count; i++) {
        const char *path = path_join(arena, folder, names.items[i]);
        if (file_info(path).type != FILE_FOLDER) {
            if (path_has_extension(path, "yaml yml")) {
                names_add(arena, found, path);
            }
        } else if (depth < DEEPEST_FOLDER &&
                   text_choice(names.items[i],
                               (const char *const[]){ASSET_FOLDERS[ASSET_DATA], NULL}) < 0) {
            find_scenarios(arena, path, depth + 1, found);
        }
    }
}

static Names list_scenarios(Arena *arena, Names arguments)
{
    Names found = {0};

    for (int i = 0; i < arguments.count; i++) {
        int before = found.count;
        find_scenarios(arena, arguments.items[i], 0, &found);
        if (found.count == before) { /* A file, or else something that must fail. */
            names_add(arena, &found, arguments.items[i]);
        }
    }
    return found;
}

/* The scenario's whole path as one file name, with a number if an earlier failure has that name. */
static const char *failure_name(Arena *arena, const char *path, Names *taken)
{
    enum { LONGEST_NAME = 200 };
    char *flat = text_make_printable(assets_name(arena, path));

    for (char *c = flat; *c; c++) {
        *c = (char)(strchr("/\\:.?", *c) ? '-' : *c);
    }
    while (*flat == '-' || text_continues(*flat) || strlen(flat) > LONGEST_NAME) {
        flat++;
    }
    const char *name = flat;
    for (int number = 2; names_hold(*taken, name); number++) {
        name = arena_format(arena, "%s-%d", flat, number);
    }
    names_add(arena, taken, name);
    return name;
}

static void save_failure(Arena *arena, const char *folder, const char *name, const Run *run,
                         Problems *problems)
{
    char *stem = path_join(arena, folder, name);

    if (folder_make(folder, problems)) {
        screenshot_save(run, false, arena_format(arena, "%s.png", stem), problems);
        replay_save(run, arena_format(arena, "%s.replay", stem), problems);
        printf("     saved %s.png and .replay\n", text_make_printable(stem));
    }
}

static TestResult run_test(Arena *arena, const char *path, const Options *options,
                           const ContentSource *source, Names *failure_names)
{
    Problems problems = {0};
    Scenario scenario = {0};
    TextBuilder failure = {arena};
    const char *shown_path = text_make_printable(arena_format(arena, "%s", path));
    Bytes text = {0};

    if (file_info(path).type == FILE_FOLDER) {
        problems_add(&problems, path, 0, "there are no scenario files (*.yaml) in this folder");
    } else if (file_read(path, YAML_SIZE_LIMIT, &text, &problems) &&
               scenario_play(&scenario, path, text, source, &problems)) {
        media_check(&scenario.content->assets, 1, &problems);
    }
    printf("%s %s\n", problems.errors == 0 ? "ok  " : "FAIL", shown_path);
    if (problems.errors > 0 && scenario.content) { /* A warning may explain the failure. */
        content_lint(scenario.content, &problems);
    }
    if (problems.errors > 0 && scenario.run && options->failures) {
        save_failure(arena, options->failures, failure_name(arena, path, failure_names),
                     scenario.run, &problems);
    }
    for (int i = 0; problems.errors > 0 && i < problems.count; i++) {
        text_append(&failure, i > 0 ? "\n" : "");
        text_append(&failure, problems.lines[i]);
    }
    fflush(stdout);
    problems_print(&problems);
    problems_clear(&problems);
    scenario_free(&scenario);
    free(text.data);
    return (TestResult){shown_path, failure.text};
}

bool command_test(const Options *options, const ContentSource *source, Problems *problems)
{
    Arena arena = {0};
    Names paths = list_scenarios(&arena, options->arguments);
    TestResult *results = arena_alloc(&arena, (size_t)paths.count, sizeof(TestResult));
    Names failure_names = {0};
    int failed = 0;

    for (int i = 0; i < paths.count; i++) {
        results[i] = run_test(&arena, paths.items[i], options, source, &failure_names);
        failed += results[i].failure != NULL;
    }
    if (options->junit) {
        junit_save(options->junit, results, paths.count, problems);
    }
    printf("%d passed, %d failed\n", paths.count - failed, failed);
    problems->errors += failed;
    arena_free(&arena);
    return true;
}
