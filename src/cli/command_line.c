#include "cli/command_line.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/option_values.h"
#include "io/text.h"

enum { PICTURE_SIDE_LIMIT = 8192 };

/* The first plain word is the command; the rest are its arguments. Play has no word. */
static bool read_command(Options *options, int count, char **words)
{
    Spelling spelling = {count > 0 ? words[0] : ""};

    for (int i = 1; i < COMMAND_COUNT; i++) {
        options->command =
            strcmp(spelling.typed, COMMANDS[i].name) == 0 ? (Command)i : options->command;
        spelling_offer(&spelling, COMMANDS[i].name);
    }
    if (count > 0 && options->command == COMMAND_PLAY &&
        file_info(path_trim(&options->arena, words[0])).type == FILE_MISSING) {
        fprintf(stderr, "warpmag: there is no command or file '%s'%s\n", words[0],
                spelling_suggestion(&options->arena, &spelling));
        return false;
    }
    for (int i = options->command != COMMAND_PLAY; i < count; i++) {
        names_add(&options->arena,
                  options->command == COMMAND_CHECK ? &options->mods : &options->arguments,
                  words[i]);
    }
    const int given = options->arguments.count;
    if (!options->help &&
        (given < COMMANDS[options->command].fewest || given > COMMANDS[options->command].most)) {
        fprintf(stderr, "warpmag: '%s' takes %s\n", command_name(options->command),
                COMMANDS[options->command].arguments);
        return false;
    }
    return true;
}

static bool is_daily(const Options *options)
{
    return strcasecmp(options->request.mode, "daily") == 0;
}

/* What is wrong with these options together, or NULL. */
static const char *find_clash(const Options *options, const bool given[OPTION_COUNT])
{
    if (given[OPTION_RANK] && !given[OPTION_PATTERN]) {
        return "--rank is for --pattern";
    }
    if (given[OPTION_DATE] && !is_daily(options) && options->command != COMMAND_PLAY) {
        return "--date is for --mode daily";
    }
    if (given[OPTION_SEED] && is_daily(options)) {
        return "the seed of --mode daily is its date; give --date, or --mode endless";
    }
    if (!given[OPTION_OUT] && !options->help && (FOR(PACK) | FOR(RENDER)) >> options->command & 1) {
        return "--out must say where to write";
    }
    if (FOR_PICTURES >> options->command & 1 &&
        int_max(options->width, options->height) > PICTURE_SIDE_LIMIT) {
        return "that --window is too large for a picture: the limit is 8192 each way";
    }
    return NULL;
}

bool command_line_parse(Options *options, int argc, char **argv)
{
    enum { FIRST_CODE = 256 };
    struct option table[OPTION_COUNT + 1] = {0};
    bool given[OPTION_COUNT] = {0};

    *options = (Options){.request = request_default(),
                         .range = {.rank = FIXED_ONE / 2},
                         .ticks = -1,
                         .rotation = -1,
                         .every = 1,
                         .seeds = 20};
    options->date = date_today();
    for (int i = 0; i < OPTION_COUNT; i++) {
        int takes = OPTIONS[i].value[0] == '[' ? optional_argument : required_argument;
        table[i] = (struct option){OPTIONS[i].name, OPTIONS[i].value[0] ? takes : no_argument, NULL,
                                   FIRST_CODE + i};
    }
    for (int code; (code = getopt_long(argc, argv, "h", table, NULL)) != -1;) {
        int option = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (option < 0) {
            return false; /* getopt_long has said why. */
        }
        if (!option_read(options, (Option)option, optarg ? optarg : "")) {
            fprintf(stderr, "warpmag: '%s' is no good for --%s%s: %s\n", optarg,
                    OPTIONS[option].name, OPTIONS[option].value, OPTIONS[option].help);
            return false;
        }
        given[option] = true;
    }
    if (!read_command(options, argc - optind, argv + optind)) {
        return false;
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (given[i] && !(OPTIONS[i].commands & 1U << options->command)) {
            fprintf(stderr, "warpmag: --%s is not an option of %s\n", OPTIONS[i].name,
                    command_name(options->command));
            return false;
        }
    }
    if (find_clash(options, given)) {
        fprintf(stderr, "warpmag: %s\n", find_clash(options, given));
        return false;
    }
    if (is_daily(options)) {
        options->request.seed = options->date;
        options->seed_given = true;
    }
    options->range.again = options->command == COMMAND_PLAY;
    return true;
}
