#include "game/mission.h"

#include "game/director.h"
#include "game/measure.h"
#include "game/stage.h"

const char *const TROPHY_NAMES[] = {"none", "bronze", "silver", "gold", NULL};

int64_t mission_result(const Game *game)
{
    const GoalDef *goal = &game_mode(game)->goal;
    int64_t count = measure_of(game, (Measure)goal->count);

    if (goal->race == 0) {
        return count;
    }
    return count >= goal->race ? game->play.run_tally.ticks : 0;
}

Input mission_allow(const Game *game, Input input)
{
    const ModeDef *mode = game_mode(game);
    const int buttons[] = {[LOCK_PLAIN_FIRE] = input.buttons & BUTTON_FOCUS ? 0 : BUTTON_FIRE,
                           [LOCK_FOCUS] = BUTTON_FOCUS,
                           [LOCK_CLIMB] = BUTTON_WARP,
                           [LOCK_DROP] = BUTTON_DROP};

    for (int i = 0; i < mode->locked.count; i++) {
        input.buttons &= (uint8_t)~buttons[mode->locked.items[i]];
    }
    return input;
}

void mission_think(Game *game)
{
    const ModeDef *mode = game_mode(game);
    const Director *director = &game->play.director;
    bool won = mode->goal.race > 0 && mission_result(game) > 0;
    bool over =
        director->act == ACT_RESULTS && !mode->loop && director->stage + 1 >= mode->stages.count;

    if (mode->kind != MODE_RUN && game->play.result == RESULT_PLAYING && (won || over)) {
        director_end_run(game, RESULT_CLEARED);
    }
}
