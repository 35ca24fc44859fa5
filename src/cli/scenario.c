/* warpmag scenario: prints a replay as a scenario. */
#include "scenario/scenario.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "cli/commands.h"
#include "cli/load.h"
#include "content/mods.h"
#include "io/text.h"
#include "scenario/assertion.h"
#include "scenario/transcript.h"

static bool has_mod(Arena *arena, Names mods, const char *name)
{
    for (int i = 0; i < mods.count; i++) {
        if (strcasecmp(mod_name(arena, mods.items[i]), name) == 0) {
            return true;
        }
    }
    return false;
}

/* The replay's own that are installed, then each --mod. A mode brings its mod by itself. */
static Names mods_for(Arena *arena, const Replay *replay, const ContentSource *source)
{
    Names mods = {0};

    for (int i = 0; i < replay->mods.count; i++) {
        const char *name = replay->mods.items[i];

        if (mods_find(arena, source, name) && !has_mod(arena, source->mods, name) &&
            strcasecmp(name, game_mode(replay->run->game)->mod) != 0) {
            names_add(arena, &mods, name);
        }
    }
    for (int i = 0; i < source->mods.count; i++) {
        names_add(arena, &mods, source->mods.items[i]);
    }
    return mods;
}

static void warn_if_it_fails(const char *path, Bytes text, const ContentSource *source,
                             Problems *problems)
{
    Problems faults = {0};
    Scenario scenario;

    if (!scenario_play(&scenario, "scenario", text, &(ContentSource){source->stock, source->user},
                       &faults)) {
        problems_warn(problems, path,
                      "today's data plays this input differently, so the scenario fails: %s",
                      faults.lines[0]);
    }
    scenario_free(&scenario);
    problems_clear(&faults);
}

static void transcribe(const Options *options, const Replay *replay, const ContentSource *source,
                       Problems *problems)
{
    Arena arena = {0};
    int32_t length = replay->run->recording.length;
    int32_t ticks = options->ticks >= 0 ? int_min(options->ticks, length) : length;
    char *about =
        text_make_printable(arena_format(&arena, "Made from %s.", path_name(replay->path)));
    char *text = ticks <= SCENARIO_TICK_LIMIT ? transcript_write(&arena, replay->run, ticks, about,
                                                                 mods_for(&arena, replay, source))
                                              : NULL;

    if (!text || strlen(text) > YAML_SIZE_LIMIT) {
        problems_add(
            problems, replay->path, 0,
            "its %d ticks are too many for a scenario, whose limits are %d ticks and 1 MiB; "
            "end it sooner with --ticks",
            ticks, SCENARIO_TICK_LIMIT);
    } else {
        warn_if_it_fails(replay->path, (Bytes){(uint8_t *)text, strlen(text)}, source, problems);
        if (options->out) {
            file_write(options->out, text, strlen(text), problems);
        } else {
            fputs(text, stdout);
        }
    }
    arena_free(&arena);
}

bool command_scenario(const Options *options, const ContentSource *source, Problems *problems)
{
    Replay *replay = load_replay(options, source, problems);

    if (replay) {
        transcribe(options, replay, source, problems);
    }
    replay_free(replay);
    return true;
}
