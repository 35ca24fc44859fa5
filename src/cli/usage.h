/* The commands and options that there are, and the help that is printed from them. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/options.h"

/* Sets of commands. */
#define FOR(command) (1U << COMMAND_##command)
#define FOR_ALL (~0U)
#define FOR_RUNS (FOR(PLAY) | FOR(SIM) | FOR(DRIVE))
#define FOR_SETUPS (FOR_RUNS | FOR(BALANCE))
#define FOR_PICTURES (FOR(SIM) | FOR(DRIVE) | FOR(RENDER))
#define FOR_WINDOWS (FOR(PLAY) | FOR(WATCH))

enum { MANY = 1 << 30 };

typedef struct {
    const char *name, *arguments;
    int fewest, most; /* Arguments. */
    const char *help;
} CommandUsage;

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

typedef struct {
    const char *name;
    const char *value; /* As the help shows it. "" if it takes none; in brackets if it may. */
    unsigned commands;
    const char *help;
} OptionUsage;

extern const CommandUsage COMMANDS[COMMAND_COUNT];
extern const OptionUsage OPTIONS[OPTION_COUNT];

/* As it is typed, or "play". */
const char *command_name(Command command);

void usage_print_help(void);
void usage_print_brief(Command command);

#endif
