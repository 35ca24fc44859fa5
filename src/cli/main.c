/* warpmag: reads the command line, finds the assets, and runs one command. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/usage.h"
#include "platform/console.h"
#include "platform/paths.h"

static CommandFunction *const FUNCTIONS[COMMAND_COUNT] = {
    [COMMAND_PLAY] = command_play,       [COMMAND_SIM] = command_sim,
    [COMMAND_CHECK] = command_check,     [COMMAND_TEST] = command_test,
    [COMMAND_VERIFY] = command_verify,   [COMMAND_WATCH] = command_play,
    [COMMAND_NEW_MOD] = command_new_mod, [COMMAND_SCHEMA] = command_schema,
    [COMMAND_PACK] = command_pack,       [COMMAND_LIST] = command_list,
    [COMMAND_DRIVE] = command_drive,     [COMMAND_BALANCE] = command_balance,
    [COMMAND_RENDER] = command_render,   [COMMAND_SCENARIO] = command_scenario,
};

static const char *user_folder(Options *options)
{
    if (options->user_dir) {
        return options->user_dir;
    }
    return (options->command == COMMAND_PLAY ? paths_user_folder : paths_user_folder_unmade)(
        "warpmag", &options->arena);
}

/* Whoever starts the game with a double click would otherwise see nothing happen. */
static void alert_if_unread(const Options *options, const Problems *problems)
{
    if ((options->command == COMMAND_PLAY || options->command == COMMAND_WATCH) &&
        problems->errors > 0 && console_is_unread()) {
        console_alert("Warp Magazine", problems);
    }
}

/* Several files were dropped on the program at once. */
static void alert_of_extra_files(const Options *options)
{
    Problems problems = {0};

    if (options->arguments.count > 1) {
        problems_add(&problems, options->arguments.items[1], 0,
                     "only one file can be opened at a time");
        alert_if_unread(options, &problems);
    }
    problems_clear(&problems);
}

static int run_command(Options *options)
{
    Problems problems = {0};
    ContentSource source = {
        .mods = options->mods, .mode = options->request.mode, .range = options->range};
    bool usage_right = true;

    /* A replay carries its data, and the schema is in the program. */
    bool needs_assets = (options->command != COMMAND_VERIFY || options->mods.count > 0) &&
                        options->command != COMMAND_SCHEMA;
    if (needs_assets) {
        source.stock = paths_stock_assets("warpmag", &options->arena, &problems);
        source.user = user_folder(options);
    }
    if (problems.errors == 0) {
        usage_right = FUNCTIONS[options->command](options, &source, &problems);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        problems_add(&problems, "standard output", 0, "cannot be written");
    }
    problems_print(&problems);
    alert_if_unread(options, &problems);

    int status = problems.errors > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    problems_clear(&problems);
    return usage_right ? status : EXIT_USAGE;
}

int main(int argc, char **argv)
{
    Options options;
    int status = EXIT_SUCCESS;

    console_set_up();
    if (!command_line_parse(&options, argc, argv)) {
        status = EXIT_USAGE;
        alert_of_extra_files(&options);
    } else if (options.help) {
        usage_print_help();
    } else if (options.version) {
        puts("Warp Magazine (warpmag) " WARPMAG_VERSION);
    } else {
        status = run_command(&options);
    }
    if (status == EXIT_USAGE) {
        usage_print_brief(options.command);
    }
    arena_free(&options.arena);
    return status;
}
