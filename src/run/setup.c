#include "run/setup.h"

#include <strings.h>
#include <time.h>

#include "io/text.h"

int32_t date_today(void)
{
    time_t now = time(NULL);
    const struct tm *utc = gmtime(&now);

    return (utc->tm_year + 1900) * 10000 + (utc->tm_mon + 1) * 100 + utc->tm_mday;
}

RunRequest request_default(void)
{
    return (RunRequest){FIRST_MODE, DIFFICULTY_NORMAL, .players = 1, .seed = 1};
}

RunRequest request_of_mode(const ModeDef *mode)
{
    RunRequest request = request_default();

    text_copy(request.mode, sizeof request.mode, mode->name);
    return request;
}

/* Finds an entry of a table by its name, with which each entry begins. Returns its index, or -1. */
#define FIND_NAMED(list, spelling) \
    find_named((list).items, (list).count, sizeof *(list).items, spelling)

static int find_named(const void *entries, int count, size_t size, Spelling *name)
{
    for (int i = 0; i < count; i++) {
        const char *known = (const char *)entries + (size_t)i * size;
        if (strcasecmp(known, name->typed) == 0) {
            return i;
        }
        spelling_offer(name, known);
    }
    return -1;
}

const ShipType *defs_ship(const Defs *defs, const char *name)
{
    int index = FIND_NAMED(defs->ships, &(Spelling){name});

    return ENTRY_AT(defs->ships, index);
}

static void resolve_ship(const Defs *defs, const RunRequest *request, Setup *setup,
                         const char *asker, Problems *problems)
{
    const ModeDef *mode = &defs->modes.items[setup->mode];
    Spelling name = {request->ship};
    Arena scratch = {0};

    setup->ship = request->ship[0] ? FIND_NAMED(defs->ships, &name) + 1
                                   : INDEX_OF(defs->ships, mode->start.ship) + 1;
    if (request->ship[0] && setup->ship == 0) {
        problems_add(problems, asker, 0, "there is no ship '%s'%s", request->ship,
                     spelling_suggestion(&scratch, &name));
    } else if (mode->one_ship && setup_ship_type(defs, setup) != mode_ship(defs, mode)) {
        problems_add(problems, asker, 0, "%s has its own ship, so '%s' cannot be chosen",
                     mode->name, request->ship);
    }
    arena_free(&scratch);
}

static void resolve_rounds(const Defs *defs, const RunRequest *request, Setup *setup,
                           const char *asker, Problems *problems)
{
    int slots = ship_pairs(defs, setup_ship_type(defs, setup));
    Arena scratch = {0};

    if (request->rounds.count > slots) {
        problems_add(problems, asker, 0, "%d rounds are named, but this ship has %d slots",
                     request->rounds.count, slots);
    }
    for (int slot = 0; slot < request->rounds.count; slot++) {
        Spelling name = {request->rounds.items[slot]};
        setup->rounds[slot] = FIND_NAMED(defs->warheads, &name) + 1;
        if (setup->rounds[slot] == 0) {
            problems_add(problems, asker, 0, "there is no round '%s'%s", name.typed,
                         spelling_suggestion(&scratch, &name));
        }
    }
    arena_free(&scratch);
}

void setup_name_loadout(const Defs *defs, Setup setup, char ship[NAME_SIZE], RoundNames *rounds)
{
    text_copy(ship, NAME_SIZE, setup.ship > 0 ? defs->ships.items[setup.ship - 1].name : "");
    for (rounds->count = 0; rounds->count < SLOT_LIMIT && setup.rounds[rounds->count] > 0;
         rounds->count++) {
        text_copy(rounds->items[rounds->count], NAME_SIZE,
                  defs->warheads.items[setup.rounds[rounds->count] - 1].name);
    }
}

static bool find_wave(const ModeDef *mode, int last_stage, Setup *setup, Spelling *name)
{
    for (; setup->stage <= last_stage; setup->stage++) {
        const StageDef *stage = mode_stage(mode, setup->stage);
        for (setup->step = 0; setup->step < stage_step_count(stage); setup->step++) {
            if (strcasecmp(stage_step_name(stage, setup->step), name->typed) == 0) {
                return true;
            }
            spelling_offer(name, stage_step_name(stage, setup->step));
        }
    }
    return false;
}

/* A mission or a lesson is the same trial for everyone. */
static void use_modes_start(const Defs *defs, const ModeStartDef *start, Setup *setup)
{
    setup->difficulty = start->difficulty;
    setup->players = 1;
    setup->invincible = setup->invincible || start->invincible;
    setup->ship = INDEX_OF(defs->ships, start->ship) + 1;
    setup->warp = start->warp;
    setup->charge = start->charge;
    setup->lives = start->lives;
    for (int slot = 0; slot < start->rounds.count; slot++) {
        setup->rounds[slot] = INDEX_OF(defs->warheads, start->rounds.items[slot]) + 1;
    }
}

bool setup_resolve(const Defs *defs, const RunRequest *request, Setup *setup, const char *asker,
                   Problems *problems)
{
    Spelling mode_name = {request->mode};
    int mode_index = FIND_NAMED(defs->modes, &mode_name);
    const ModeDef *mode = ENTRY_AT(defs->modes, mode_index);
    Spelling wave_name = {request->wave};
    Arena scratch = {0};
    int errors_before = problems->errors;

    *setup = (Setup){.mode = mode_index,
                     .difficulty = request->difficulty,
                     .players = request->players,
                     .stage = int_max(request->stage - 1, 0),
                     .seed = (uint32_t)request->seed,
                     .warp = request->warp,
                     .lives = request->lives,
                     .invincible = request->invincible,
                     .revision = REVISION_LATEST};
    if (!mode) {
        problems_add(problems, asker, 0, "there is no mode '%s'%s", request->mode,
                     spelling_suggestion(&scratch, &mode_name));
    } else {
        int last_stage = request->stage > 0 ? setup->stage : mode_stage_count(mode) - 1;
        if (request->stage > mode_stage_count(mode)) {
            problems_add(problems, asker, 0, "there is no stage %d: %s has stages 1 to %d",
                         request->stage, mode->name, mode_stage_count(mode));
        } else if (request->wave[0] && !find_wave(mode, last_stage, setup, &wave_name)) {
            problems_add(problems, asker, 0, "there is no wave or boss phase '%s' in %s%s",
                         request->wave,
                         request->stage > 0 ? arena_format(&scratch, "stage %d", request->stage)
                                            : arena_format(&scratch, "the mode '%s'", mode->name),
                         spelling_suggestion(&scratch, &wave_name));
        }
        if (mode->kind == MODE_RUN || mode->kind == MODE_HANGAR) {
            resolve_ship(defs, request, setup, asker, problems);
            resolve_rounds(defs, request, setup, asker, problems);
        } else {
            use_modes_start(defs, &mode->start, setup);
        }
    }
    arena_free(&scratch);
    return problems->errors == errors_before;
}
