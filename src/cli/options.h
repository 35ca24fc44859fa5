/* What the command line asks for. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "content/content.h"
#include "pilot/pilot.h"
#include "platform/video/window.h"
#include "run/setup.h"

enum { EXIT_USAGE = 2, SEEDS_LIMIT = 1000 };

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_CHECK,
    COMMAND_TEST,
    COMMAND_VERIFY,
    COMMAND_WATCH,
    COMMAND_NEW_MOD,
    COMMAND_SCHEMA,
    COMMAND_PACK,
    COMMAND_LIST,
    COMMAND_DRIVE,
    COMMAND_BALANCE,
    COMMAND_RENDER,
    COMMAND_SCENARIO,
    COMMAND_COUNT
} Command;

typedef struct {
    Arena arena;
    Command command;
    Names arguments; /* In play, at most one: a file or a folder that exists. */
    Names mods;
    const char *user_dir, *out;

    RunRequest request;
    bool seed_given, difficulty_given;
    int32_t date; /* As YYYYMMDD: --date, or else today in UTC. It is the seed of a daily run. */
    bool skip_title;
    Range range;
    PilotKind autopilot;
    int32_t ticks; /* -1 if not given. */
    const char *record;

    unsigned hold; /* A bit for each of ACTION_NAMES. */
    bool trace, full, overlay, field;
    const char *screenshot;
    char language[NAME_SIZE]; /* "" if not given. */

    int width, height; /* 0 if not given. */
    Renderer renderer;
    int32_t rotation; /* A place in ROTATION_NAMES, or -1 if not given. */
    bool fullscreen, mute, report, workbench;
    int64_t wait_ns; /* 0 if not given. */

    int32_t from, every;

    int32_t seeds, jobs; /* `jobs` is 0 if not given. */
    Names against;
    bool json;
    const char *html;

    const char *junit, *failures, *filter;
    bool watch, update;
    bool markdown;
    bool help, version;
} Options;

#endif
