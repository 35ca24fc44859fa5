#include "cli/option_values.h"

#include <string.h>

#include "engine/loop.h"
#include "io/text.h"
#include "profile/settings.h"
#include "run/run.h"

enum { WINDOW_SIDE_LIMIT = 16384 };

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

bool option_read(Options *options, Option option, const char *value)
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
