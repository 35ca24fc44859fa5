#include "scenario/transcript.h"

#include <inttypes.h>
#include <string.h>

#include "run/actions.h"
#include "run/setup.h"
#include "scenario/fact_path.h"
#include "scenario/scenario.h"

enum { CHECKPOINTS = 10, LINE_WIDTH = 100 };

static const char *quoted(Arena *arena, const char *text)
{
    bool plain = *text && text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-")] == '\0' &&
                 *text != '-';

    return plain ? text : text_json(arena, text);
}

static void write_names(TextBuilder *text, const char *key, Names names)
{
    for (int i = 0; i < names.count; i++) {
        text_append_format(text, "%s%s%s%s", i == 0 ? key : ", ", i == 0 ? ": [" : "",
                           quoted(text->arena, names.items[i]), i == names.count - 1 ? "]\n" : "");
    }
}

static void write_number(TextBuilder *text, const char *key, int32_t number, int32_t usual)
{
    if (number != usual) {
        text_append_format(text, "%s: %d\n", key, number);
    }
}

/* What the player chose. A mission chooses these itself. */
static void write_choices(TextBuilder *text, const Run *run)
{
    Setup setup = run->setup;
    char ship[NAME_SIZE];
    RoundNames rounds;
    Names round_names = {0};

    setup_name_loadout(&run->content->defs, setup, ship, &rounds);
    for (int i = 0; i < rounds.count; i++) {
        names_add(text->arena, &round_names, rounds.items[i]);
    }
    text_append_format(text, "difficulty: %s\n", DIFFICULTY_NAMES[setup.difficulty]);
    write_number(text, "players", setup.players, 1);
    if (ship[0]) {
        text_append_format(text, "ship: %s\n", quoted(text->arena, ship));
    }
    write_names(text, "rounds", round_names);
    write_number(text, "warp", setup.warp, 0);
    write_number(text, "lives", setup.lives, 0);
}

static void write_setup(TextBuilder *text, const Run *run)
{
    Setup setup = run->setup;
    const ModeDef *mode = game_mode(run->game);

    text_append_format(text, "mode: %s\nseed: %" PRIu32 "\n", quoted(text->arena, mode->name),
                       setup.seed);
    write_number(text, "stage", setup.stage + 1, 1);
    if (setup.step > 0) {
        text_append_format(
            text, "wave: %s\n",
            quoted(text->arena, stage_step_name(mode_stage(mode, setup.stage), setup.step)));
    }
    if (mode->kind == MODE_RUN) {
        write_choices(text, run);
    }
    text_append(text, setup.invincible ? "invincible: true\n" : "");
    write_number(text, "revision", setup.revision, REVISION_LATEST);
}

/* The buttons of a tick's input, or its steering. Each changes less often than both together. */
static Input half_input(const Run *run, int32_t tick, int player, bool buttons)
{
    Input input = run_input(run, tick, player);

    return buttons ? (Input){.buttons = input.buttons} : (Input){input.x, input.y};
}

static bool is_same(Input a, Input b)
{
    return a.x == b.x && a.y == b.y && a.buttons == b.buttons;
}

static bool is_idle(const Run *run, int32_t ticks, int player, bool buttons)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (!is_same(half_input(run, tick, player, buttons), (Input){0})) {
            return false;
        }
    }
    return true;
}

static void write_sequence(TextBuilder *text, const Run *run, int32_t ticks, int player,
                           bool buttons)
{
    text_append_format(text, "  - player: %d\n", player + 1);
    size_t line_start = text->length;

    text_append(text, "    sequence: [");
    for (int32_t tick = 0, end = 0; tick < ticks; tick = end) {
        Input input = half_input(run, tick, player, buttons);

        while (end < ticks && is_same(half_input(run, end, player, buttons), input)) {
            end++;
        }
        text_append(text, tick > 0 ? "," : "");
        if (text->length - line_start > LINE_WIDTH - 20) {
            line_start = text->length;
            text_append(text, "\n     ");
        }
        text_append_format(text, "%s%d", tick > 0 ? " " : "", end - tick);
        actions_write(text, input);
    }
    text_append(text, "]\n");
}

static void write_checkpoint(TextBuilder *text, const Run *run, bool last)
{
    static const char *const USUAL[] = {"score",  "lives",   "kills",   "ship.x",
                                        "ship.y", "ship2.x", "ship2.y", NULL};
    static const char *const AT_THE_END[] = {"result", "stage",         "wave",          "warp",
                                             "deaths", "enemies.count", "bullets.count", NULL};
    const Fact *facts = facts_gather(text->arena, run, FACTS_FULL);

    text_append_format(text, "  - {at: %d", run_tick(run));
    for (const char *const *key = last ? AT_THE_END : USUAL; *key; key++) {
        const Fact *fact = fact_follow(text->arena, facts, *key, NULL).fact;

        if (fact) {
            text_append_format(text, ", %s: %s", *key,
                               fact->word ? quoted(text->arena, fact->word)
                                          : fact_json(text->arena, fact));
        }
    }
    text_append(text, "}\n");
}

char *transcript_write(Arena *arena, Run *run, int32_t ticks, const char *about, Names mods)
{
    TextBuilder text = {arena};
    int32_t gap = (ticks / CHECKPOINTS / CHECKPOINT_TICKS + 1) * CHECKPOINT_TICKS;

    text_append_format(&text, "about: %s\nformat: %d\n", text_json(arena, about), SCENARIO_FORMAT);
    write_names(&text, "mods", mods);
    write_setup(&text, run);
    text_append(
        &text,
        "\n# What happened in the replay. Change what should have been otherwise.\nexpect:\n");
    for (int32_t tick = gap; tick < ticks + gap; tick += gap) {
        run_seek(run, int_min(tick, ticks));
        write_checkpoint(&text, run, false);
    }
    run_seek(run, ticks);
    write_checkpoint(&text, run, true);
    const char *heading =
        "\n# Each step is a number of ticks, and what is held for them.\ninputs:\n";

    for (int half = 0; half < 2 * run->setup.players; half++) {
        if (!is_idle(run, ticks, half / 2, half % 2 == 0)) {
            text_append(&text, heading);
            heading = "";
            write_sequence(&text, run, ticks, half / 2, half % 2 == 0);
        }
    }
    return text.text;
}
