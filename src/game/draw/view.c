#include "game/draw/view.h"

#include <stdio.h>

const char *difficulty_key(int32_t difficulty)
{
    return (const char *[]){"difficulty.easy", "difficulty.normal", "difficulty.hard"}[difficulty];
}

View view_of(const Game *game, const Strings *strings)
{
    View view = {game,
                 strings,
                 .flash = FIXED_ONE,
                 .shake = FIXED_ONE,
                 .streaks = FIXED_ONE,
                 .banners = true,
                 .hints = {[HINT_FIRE] = "Space", "Shift", "C", "X"}};

    snprintf(view.hints[HINT_MOVE], TITLE_SIZE, "%s", tr(strings, "keys.arrows"));
    return view;
}
