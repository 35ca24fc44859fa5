#include "run/setup.h"

#include <strings.h>

#include "content/content.h"
#include "game/stage.h"
#include "io/text.h"

/* The buttons are in the order of their bits. */
const char *const ACTION_NAMES[] = {"left",  "right", "up",   "down",     "fire",
                                    "focus", "warp",  "drop", "continue", NULL};

Input input_holding(unsigned actions)
{
    int x = (int)(actions >> 1 & 1) - (int)(actions & 1);
    int y = (int)(actions >> 3 & 1) - (int)(actions >> 2 & 1);

    return (Input){(int8_t)(x * INPUT_TILT), (int8_t)(y * INPUT_TILT), (uint8_t)(actions >> 4)};
}

RunRequest request_default(void)
{
    return (RunRequest){FIRST_MODE, DIFFICULTY_NORMAL, .players = 1, .seed = 1};
}

static const char *suggest_mode(Arena *arena, const Defs *defs, const char *typed)
{
    Spelling spelling = {typed};

    for (int i = 0; i < defs->modes.count; i++) {
        spelling_offer(&spelling, defs->modes.items[i].name);
    }
    return spelling_suggestion(arena, &spelling);
}

static bool find_wave(const ModeDef *mode, int last_stage, Setup *setup, Spelling *name)
{
    for (; setup->stage <= last_stage; setup->stage++) {
        const StageDef *stage = mode->stages.items[setup->stage];
        for (setup->step = 0; setup->step < stage_step_count(stage); setup->step++) {
            if (strcasecmp(stage_step_name(stage, setup->step), name->typed) == 0) {
                return true;
            }
            spelling_offer(name, stage_step_name(stage, setup->step));
        }
    }
    return false;
}

bool setup_resolve(const Defs *defs, const RunRequest *request, Setup *setup, const char *asker,
                   Problems *problems)
{
    const ModeDef *mode = defs_mode(defs, request->mode);
    Spelling wave_name = {request->wave};
    Arena scratch = {0};
    int errors_before = problems->errors;

    *setup = (Setup){.mode = INDEX_OF(defs->modes, mode),
                     .difficulty = request->difficulty,
                     .players = request->players,
                     .stage = int_max(request->stage - 1, 0),
                     .seed = (uint32_t)request->seed,
                     .invincible = request->invincible,
                     .revision = REVISION_LATEST};
    if (!mode) {
        problems_add(problems, asker, 0, "there is no mode '%s'%s", request->mode,
                     suggest_mode(&scratch, defs, request->mode));
    } else {
        int last_stage = request->stage > 0 ? setup->stage : mode->stages.count - 1;
        if (request->stage > mode->stages.count) {
            problems_add(problems, asker, 0, "there is no stage %d: %s has stages 1 to %d",
                         request->stage, mode->name, mode->stages.count);
        } else if (request->wave[0] && !find_wave(mode, last_stage, setup, &wave_name)) {
            problems_add(problems, asker, 0, "there is no wave or boss phase '%s'%s", request->wave,
                         spelling_suggestion(&scratch, &wave_name));
        }
    }
    arena_free(&scratch);
    return problems->errors == errors_before;
}

bool setup_is_practice(Setup setup)
{
    return setup.stage > 0 || setup.step > 0;
}
