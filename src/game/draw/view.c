#include "game/draw/view.h"

View view_of(const Game *game)
{
    return (View){.game = game,
                  .flash = FIXED_ONE,
                  .shake = FIXED_ONE,
                  .streaks = FIXED_ONE,
                  .banners = true,
                  .hints = {"Arrows", "Space", "Shift", "C", "X"}};
}
