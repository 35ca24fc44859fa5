#include "cli/options.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "engine/loop.h"
#include "io/text.h"
#include "profile/settings.h"
#include "run/run.h"

#define FOR(command) (1U << COMMAND_##command)
#define FOR_ALL (~0U)
#define FOR_RUNS (FOR(PLAY) | FOR(SIM) | FOR(DRIVE))
#define FOR_SETUPS (FOR_RUNS | FOR(BALANCE))
#define FOR_PICTURES (FOR(SIM) | FOR(DRIVE) | FOR(RENDER))
#define FOR_WINDOWS (FOR(PLAY) | FOR(WATCH))

enum { WINDOW_SIDE_LIMIT = 16384, PICTURE_SIDE_LIMIT = 8192, MANY = 1 << 30 };

static const struct {
    const char *name, *arguments;
    int fewest, most;
    const char *help;
} COMMANDS[COMMAND_COUNT] = {
    {"", "[FILE] [OPTIONS]", 0, 1, "play; FILE is a replay to watch, or a mod to install"},
    {"sim", "[OPTIONS]", 0, 0, "run with no window, sound or clock; print the final state"},
    {"check", "[MOD]...", 0, MANY, "load all data, images and sounds; report every problem"},
    {"test", "PATH...", 1, MANY, "run scenario files, or folders of them"},
    {"verify", "FILE...", 1, MANY, "re-run replays; fail on any difference"},
    {"watch", "FILE", 1, 1, "watch a replay"},
    {"new-mod", "DIR", 1, 1, "write a small, working mod to start from"},
    {"schema", "[--markdown]", 0, 0, "print every data key, as a JSON Schema"},
    {"pack", "DIR --out FILE", 1, 1, "check and test a mod, and write it as a zip"},
    {"list", "KIND", 1, 1, "name the ships, rounds, modes, waves, patterns, mods or languages"},
    {"drive", "[OPTIONS]", 0, 0, "play step by step, with lines of JSON in and out"},
    {"balance", "[REPORT]... [OPTIONS]", 0, MANY,
     "fly the pilots over many seeds; print how they fare"},
    {"render", "FILE --out PATH", 1, 1,
     "a replay as .mp4, .webm or .gif, or as PNG frames in PATH/"},
    {"scenario", "FILE", 1, 1, "print a replay as a scenario for `test`"},
};

typedef enum {
    OPTION_MOD,
    OPTION_USER_DIR,
    OPTION_MODE,
    OPTION_STAGE,
    OPTION_WAVE,
    OPTION_PATTERN,
    OPTION_RANK,
    OPTION_DIFFICULTY,
    OPTION_PLAYERS,
    OPTION_SHIP,
    OPTION_ROUNDS,
    OPTION_SEED,
    OPTION_DATE,
    OPTION_AUTOPILOT,
    OPTION_INVINCIBLE,
    OPTION_TICKS,
    OPTION_RECORD,
    OPTION_OVERLAY,
    OPTION_HOLD,
    OPTION_TRACE,
    OPTION_FULL,
    OPTION_SCREENSHOT,
    OPTION_WINDOW,
    OPTION_FIELD,
    OPTION_FULLSCREEN,
    OPTION_ROTATE,
    OPTION_RENDERER,
    OPTION_LANGUAGE,
    OPTION_MUTE,
    OPTION_WAIT,
    OPTION_REPORT,
    OPTION_WORKBENCH,
    OPTION_FROM,
    OPTION_EVERY,
    OPTION_SEEDS,
    OPTION_AGAINST,
    OPTION_JOBS,
    OPTION_JSON,
    OPTION_HTML,
    OPTION_FILTER,
    OPTION_WATCH,
    OPTION_UPDATE,
    OPTION_JUNIT,
    OPTION_FAILURES,
    OPTION_MARKDOWN,
    OPTION_OUT,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} Option;

static const struct {
    const char *name;
    const char *value; /* As the help shows it. "" if it takes none; in brackets if it may. */
    unsigned commands;
    const char *help;
} OPTIONS[OPTION_COUNT] = {
    {"mod", " DIR-or-NAME", FOR_ALL, "use a mod; repeatable, and the later wins"},
    {"user-dir", " DIR", FOR_ALL, "where settings, scores, replays and mods are"},
    {"mode", " MODE", FOR_SETUPS | FOR(LIST), "campaign, classic, score-attack, endless or daily"},
    {"stage", " N", FOR_SETUPS | FOR(LIST), "start at this stage"},
    {"wave", " NAME", FOR_SETUPS, "start at this wave or boss phase"},
    {"pattern", " NAME-or-FILE", FOR_RUNS, "face one pattern or BulletML file, and nothing else"},
    {"rank", " X", FOR_RUNS, "from 0 to 1, for --pattern; 0.5 unless given"},
    {"difficulty", " LEVEL", FOR_SETUPS, "easy, normal or hard"},
    {"players", " N", FOR_SETUPS, "1 or 2"},
    {"ship", " NAME", FOR_SETUPS, "kestrel, anvil or wasp, or a mod's"},
    {"rounds", " A,B,...", FOR_SETUPS,
     "start with up to 8 rounds, from slot 1; the run is practice"},
    {"seed", " N", FOR_SETUPS, "from 0 to 4294967295; 1 in sim unless given"},
    {"date", " YYYY-MM-DD", FOR_SETUPS, "the day of --mode daily; today, in UTC, unless given"},
    {"autopilot", "[=PILOT]", FOR(PLAY) | FOR(SIM) | FOR(BALANCE),
     "let ace, gunner, regular, novice or distant fly"},
    {"invincible", "", FOR_RUNS, "the ship cannot be hit"},
    {"ticks", " N", FOR(PLAY) | FOR(SIM) | FOR(WATCH) | FOR(BALANCE) | FOR(RENDER) | FOR(SCENARIO),
     "stop after N ticks"},
    {"record", " FILE", FOR_RUNS, "write a replay"},
    {"overlay", "", FOR_WINDOWS | FOR_PICTURES, "show the magazines, as F1 does"},
    {"hold", " LIST", FOR(SIM), "hold some of left,right,up,down,fire,focus,warp,drop"},
    {"trace", "", FOR(SIM) | FOR(VERIFY), "print the state after every tick"},
    {"full", "", FOR(SIM) | FOR(VERIFY), "list every sprite in the state too"},
    {"screenshot", " FILE.png", FOR(SIM), "save the last frame"},
    {"window", " WxH", FOR_WINDOWS | FOR_PICTURES,
     "the size of the window or picture, such as 1280x720"},
    {"field", "", FOR_PICTURES, "picture the field alone, without the side panels"},
    {"fullscreen", "", FOR_WINDOWS, "fill the screen"},
    {"rotate", " DEGREES", FOR_WINDOWS, "0, 90 or 270, clockwise, for a monitor on its side"},
    {"renderer", " KIND", FOR_WINDOWS, "auto, gpu or software"},
    {"language", " TAG", FOR_WINDOWS | FOR(SIM) | FOR(RENDER),
     "of the words on the screen, such as es or ja"},
    {"mute", "", FOR_WINDOWS | FOR(RENDER), "make no sound"},
    {"wait", " MS", FOR_WINDOWS, "the time of one tick, from 0.01 to 10000"},
    {"report", "", FOR_WINDOWS, "print the run's state on exit"},
    {"workbench", "", FOR(PLAY), "start with the modder's tools on, as F2 does"},
    {"from", " N", FOR(RENDER), "leave out the first N ticks"},
    {"every", " N", FOR(RENDER), "draw one tick in N, from 1 to 3600"},
    {"seeds", " N", FOR(BALANCE), "how many, from 1 to 1000; 20 unless given"},
    {"against", " MOD", FOR(BALANCE), "compare with this mod, or with `stock`; repeatable"},
    {"jobs", " N", FOR(BALANCE), "use this many threads, from 1 to 256; else every core"},
    {"json", "", FOR(BALANCE), "print JSON instead of tables"},
    {"html", " FILE", FOR(BALANCE), "write a report with pictures too"},
    {"filter", " TEXT", FOR(TEST), "run only the scenarios whose path holds this"},
    {"watch", "", FOR(TEST), "run again whenever a file is saved"},
    {"update", "", FOR(TEST), "store each expected screenshot that is missing or differs"},
    {"junit", " FILE", FOR(TEST), "write the results as JUnit XML too"},
    {"failures", " DIR", FOR(TEST), "save a screenshot and a replay of each failure"},
    {"markdown", "", FOR(SCHEMA), "print a page for people instead"},
    {"out", " PATH", FOR(PACK) | FOR(RENDER) | FOR(SCENARIO), "where to write the result"},
    {"help", "", FOR_ALL, "print this"},
    {"version", "", FOR_ALL, "print the version"},
};

static const char *command_name(Command command)
{
    return command == COMMAND_PLAY ? "play" : COMMANDS[command].name;
}

void options_print_usage(Command command)
{
    fprintf(stderr, "Usage: warpmag %s%s%s\nwarpmag --help lists the commands and options.\n",
            COMMANDS[command].name, command == COMMAND_PLAY ? "" : " ",
            COMMANDS[command].arguments);
}

void options_print_help(void)
{
    puts("Usage:");
    for (int i = 0; i < COMMAND_COUNT; i++) {
        int used =
            printf("  warpmag %s%s%s", COMMANDS[i].name, i > 0 ? " " : "", COMMANDS[i].arguments);
        printf("%*s%s\n", 42 - used, "", COMMANDS[i].help);
    }
    puts("\nOptions:");
    for (int i = 0; i < OPTION_COUNT; i++) {
        int used = printf("  --%s%s", OPTIONS[i].name, OPTIONS[i].value);
        const char *lead = " (";
        printf("%*s%s", 26 - used, "", OPTIONS[i].help);
        for (int command = 0; OPTIONS[i].commands != FOR_ALL && command < COMMAND_COUNT;
             command++) {
            if (OPTIONS[i].commands & 1U << command) {
                printf("%s%s", lead, command_name((Command)command));
                lead = ", ";
            }
        }
        puts(OPTIONS[i].commands != FOR_ALL ? ")" : "");
    }
    puts("\nExit status: 0 good, 1 something failed or was refused, 2 wrong usage.");
}

static bool read_whole(const char *text, int32_t low, int32_t high, int32_t *value)
{
    int64_t number = 0;
    bool good = text_to_whole(text, &number) && number >= low && number <= high;

    *value = good ? (int32_t)number : *value;
    return good;
}

static bool read_name(const char *text, char name[NAME_SIZE])
{
    text_copy(name, NAME_SIZE, text);
    return *text && strlen(text) < NAME_SIZE;
}

static bool read_hold(Options *options, const char *text)
{
    for (char *word = strtok(arena_format(&options->arena, "%s", text), ", "); word;
         word = strtok(NULL, ", ")) {
        int action = text_choice(word, ACTION_NAMES);
        if (action < 0) {
            return false;
        }
        options->hold |= 1U << action;
    }
    return true;
}

static bool read_rounds(Options *options, const char *text)
{
    RoundNames *rounds = &options->request.rounds;

    rounds->count = 0;
    for (char *word = strtok(arena_format(&options->arena, "%s", text), ", "); word;
         word = strtok(NULL, ", ")) {
        if (rounds->count == SLOT_LIMIT || !read_name(word, rounds->items[rounds->count++])) {
            return false;
        }
    }
    return rounds->count > 0;
}

static bool read_window(Options *options, const char *text)
{
    size_t length = strcspn(text, "xX");

    return text[length] &&
           read_whole(arena_text(&options->arena, text, length), 1, WINDOW_SIDE_LIMIT,
                      &options->width) &&
           read_whole(text + length + 1, 1, WINDOW_SIDE_LIMIT, &options->height);
}

static bool read_wait(Options *options, const char *text)
{
    int64_t milliseconds = 0;

    if (!text_to_decimal(text, &milliseconds) || milliseconds < SCALED(0.01) ||
        milliseconds > SCALED(10000)) {
        return false;
    }
    options->wait_ns = milliseconds * NS_PER_MS / FIXED_ONE;
    return true;
}

static bool read_rank(Options *options, const char *text)
{
    int64_t rank = 0;
    bool good = text_to_decimal(text, &rank) && rank >= 0 && rank <= FIXED_ONE;

    options->range.rank = good ? (Fixed)rank : 0;
    return good;
}

static bool read_date(Options *options, const char *text)
{
    static const int32_t DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    int32_t year = 0;
    int32_t month = 0;
    int32_t day = 0;
    bool good = strlen(text) == 10 && strspn(text, "0123456789-") == 10 && text[4] == '-' &&
                text[7] == '-' &&
                read_whole(arena_text(&options->arena, text, 4), 1, 9999, &year) &&
                read_whole(arena_text(&options->arena, text + 5, 2), 1, 12, &month);
    bool leap_day = month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    good = good && read_whole(text + 8, 1, DAYS[month - 1] + leap_day, &day);
    options->date = year * 10000 + month * 100 + day;
    return good;
}

/* For the options whose value is neither a switch nor a path. */
static bool read_value(Options *options, Option option, const char *value)
{
    RunRequest *request = &options->request;

    switch (option) {
    case OPTION_MODE:
        options->skip_title = true;
        return read_name(value, request->mode);
    case OPTION_STAGE:
        options->skip_title = true;
        return read_whole(value, 1, MANY, &request->stage);
    case OPTION_WAVE:
        options->skip_title = true;
        return read_name(value, request->wave);
    case OPTION_PATTERN:
        options->skip_title = true;
        options->range.pattern = value;
        return *value != '\0';
    case OPTION_RANK:
        return read_rank(options, value);
    case OPTION_DIFFICULTY:
        options->difficulty_given = true;
        request->difficulty = text_choice(value, DIFFICULTY_NAMES);
        return request->difficulty >= 0;
    case OPTION_PLAYERS:
        return read_whole(value, 1, PLAYER_MAX, &request->players);
    case OPTION_SHIP:
        return read_name(value, request->ship);
    case OPTION_ROUNDS:
        return read_rounds(options, value);
    case OPTION_SEED:
        options->seed_given = true;
        return text_to_whole(value, &request->seed) && request->seed >= 0 &&
               request->seed <= SEED_MAX;
    case OPTION_DATE:
        return read_date(options, value);
    case OPTION_AUTOPILOT:
        options->skip_title = true;
        options->autopilot =
            *value ? (PilotKind)int_max(text_choice(value, PILOT_NAMES), 0) : PILOT_ACE;
        return options->autopilot != PILOT_NONE;
    case OPTION_TICKS:
        return read_whole(value, 0, TICKS_LIMIT, &options->ticks);
    case OPTION_FROM:
        return read_whole(value, 0, TICKS_LIMIT, &options->from);
    case OPTION_EVERY:
        return read_whole(value, 1, 3600, &options->every);
    case OPTION_SEEDS:
        return read_whole(value, 1, SEEDS_LIMIT, &options->seeds);
    case OPTION_JOBS:
        return read_whole(value, 1, 256, &options->jobs);
    case OPTION_HOLD:
        return read_hold(options, value);
    case OPTION_WINDOW:
        return read_window(options, value);
    case OPTION_ROTATE:
        options->rotation = text_choice(value, ROTATION_NAMES);
        return options->rotation >= 0;
    case OPTION_RENDERER: {
        int renderer = text_choice(value, (const char *const[]){"auto", "gpu", "software", NULL});
        options->renderer = (Renderer)int_max(renderer, 0);
        return renderer >= 0;
    }
    case OPTION_LANGUAGE:
        return read_name(value, options->language);
    case OPTION_WAIT:
        return read_wait(options, value);
    case OPTION_MOD:
    case OPTION_AGAINST:
        names_add(&options->arena, option == OPTION_MOD ? &options->mods : &options->against,
                  value);
        return *value != '\0';
    default:
        return false;
    }
}

static bool read_option(Options *options, Option option, const char *value)
{
    bool *const switches[OPTION_COUNT] = {
        [OPTION_INVINCIBLE] = &options->request.invincible,
        [OPTION_OVERLAY] = &options->overlay,
        [OPTION_TRACE] = &options->trace,
        [OPTION_FULL] = &options->full,
        [OPTION_FULLSCREEN] = &options->fullscreen,
        [OPTION_MUTE] = &options->mute,
        [OPTION_REPORT] = &options->report,
        [OPTION_WORKBENCH] = &options->workbench,
        [OPTION_FIELD] = &options->field,
        [OPTION_JSON] = &options->json,
        [OPTION_WATCH] = &options->watch,
        [OPTION_UPDATE] = &options->update,
        [OPTION_MARKDOWN] = &options->markdown,
        [OPTION_HELP] = &options->help,
        [OPTION_VERSION] = &options->version,
    };
    const char **const paths[OPTION_COUNT] = {
        [OPTION_USER_DIR] = &options->user_dir,
        [OPTION_RECORD] = &options->record,
        [OPTION_SCREENSHOT] = &options->screenshot,
        [OPTION_JUNIT] = &options->junit,
        [OPTION_FAILURES] = &options->failures,
        [OPTION_OUT] = &options->out,
        [OPTION_HTML] = &options->html,
        [OPTION_FILTER] = &options->filter,
    };

    if (switches[option]) {
        *switches[option] = true;
        return true;
    }
    if (paths[option]) {
        *paths[option] = value;
        return *value != '\0';
    }
    return read_value(options, option, value);
}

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

bool options_parse(Options *options, int argc, char **argv)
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
        if (!read_option(options, (Option)option, optarg ? optarg : "")) {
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
