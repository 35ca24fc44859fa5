#include "game/draw/view.h"

#include <stdio.h>

#include "game/stage.h"

const char *difficulty_key(int32_t difficulty)
{
    return (const char *[]){"difficulty.easy", "difficulty.normal", "difficulty.hard"}[difficulty];
}

View view_of(const Game *game, const Strings *strings)
{
    static const char *const KEYS[PLAYER_MAX][HINT_COUNT] = {{"", "Space", "Shift", "C", "X"},
                                                             {"I J K L", "N", "B", "H", "M"}};
    View view = {
        game,           strings, .flash = FIXED_ONE, .shake = FIXED_ONE, .streaks = FIXED_ONE,
        .banners = true};

    for (int hint = 0; hint < HINT_COUNT; hint++) {
        snprintf(view.hints[hint], TEXT_SIZE, "%s",
                 hint == HINT_MOVE ? tr(strings, "keys.arrows")
                                   : tr_key_name(strings, KEYS[0][hint]));
        snprintf(view.second_hints[hint], TEXT_SIZE, "%s", KEYS[1][hint]);
    }
    return view;
}

Text view_fill_keys(const View *view, const char *pattern)
{
    return text_fill(pattern, (const TextArg[]){{"move", view->hints[HINT_MOVE]},
                                                {"fire", view->hints[HINT_FIRE]},
                                                {"focus", view->hints[HINT_FOCUS]},
                                                {"warp", view->hints[HINT_WARP]},
                                                {"drop", view->hints[HINT_DROP]},
                                                {0}});
}

Text view_stage_caption(const View *view)
{
    const Game *game = view->game;
    const char *key = game_mode(game)->kind == MODE_MISSION ? "banner.mission"
                      : game_mode(game)->kind != MODE_RUN   ? "tag.training"
                      : is_last_fight(game)                 ? "banner.last_fight"
                                                            : "banner.stage";

    return text_fill(tr(view->strings, key),
                     (const TextArg[]){{"number", .number = game->play.director.stage + 1}, {0}});
}
