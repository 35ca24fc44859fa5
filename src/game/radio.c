#include "game/radio.h"

#include <string.h>

#include "game/effect.h"
#include "game/stage.h"

static const RadioLines *lines_of(const StageDef *stage, int step)
{
    if (step < stage->waves.count) {
        return &stage->waves.items[step].radio;
    }
    return step < stage_step_count(stage)
               ? &stage->boss->phases.items[step - stage->waves.count].radio
               : &stage->boss->beaten_radio;
}

void radio_call(Game *game, int step)
{
    const RadioLines *lines = lines_of(current_stage(game), step);
    Staging *staging = &game->staging;

    if (!mode_tells_story(game_mode(game)) || !game->defs->start.waves) {
        return;
    }
    for (int i = 0; i < lines->count && staging->call_count < RADIO_QUEUE_LIMIT; i++) {
        staging->calls[staging->call_count++] =
            (RadioCall){game->play.director.stage, step, i, lines->items[i].delay};
    }
}

/* NULL if the line has been edited away while the game ran. */
static const RadioLineDef *first_line(const Game *game)
{
    const RadioCall *call = &game->staging.calls[0];
    const RadioLines *lines = lines_of(mode_stage(game_mode(game), call->stage), call->step);

    return call->line < lines->count ? &lines->items[call->line] : NULL;
}

const RadioLineDef *radio_line(const Game *game)
{
    return game->staging.air_ticks > 0 ? first_line(game) : NULL;
}

int32_t radio_ticks(const RadioLineDef *line)
{
    enum { LEAST_TICKS = 130, TICKS_A_BYTE = 3 };

    return LEAST_TICKS + TICKS_A_BYTE * (int32_t)strlen(line->text);
}

void radio_think(Game *game)
{
    Staging *staging = &game->staging;

    for (int i = 0; i < staging->call_count; i++) {
        staging->calls[i].wait -= staging->calls[i].wait > 0;
    }
    if (staging->call_count == 0 || staging->calls[0].wait > 0) {
        return;
    }
    const RadioLineDef *line = first_line(game);
    if (!line || staging->air_ticks >= radio_ticks(line)) {
        staging->air_ticks = 0;
        staging->call_count--;
        memmove(staging->calls, staging->calls + 1, sizeof staging->calls - sizeof(RadioCall));
    } else if (staging->air_ticks++ == 0) {
        effect_sound(game, line->speaker->sound, FIELD_MIDDLE);
    }
}
