/* A View is a game and the options for drawing it; nothing in one can change a
 * result. It is the `world` that the draw hooks get. */
#ifndef GAME_DRAW_VIEW_H
#define GAME_DRAW_VIEW_H

#include "game/draw/look.h"
#include "game/rules.h"
#include "text/strings.h"

/* The controls that prompts can name, as {move}, {fire} and so on. */
typedef enum { HINT_MOVE, HINT_FIRE, HINT_FOCUS, HINT_WARP, HINT_DROP, HINT_COUNT } Hint;

typedef struct {
    const Game *game;
    const Strings *strings;
    Fixed flash, shake, streaks; /* Strengths, from 0 to FIXED_ONE. */
    bool high_contrast;
    bool magazines, hit_boxes, paths;
    bool banners;
    int64_t best_score;
    const char *tag; /* A word on the kind of run, such as "PRACTICE", or NULL. */
    char hints[HINT_COUNT][TITLE_SIZE];
} View;

/* The key of a difficulty's name among the strings. */
const char *difficulty_key(int32_t difficulty);

/* Full effects, and the default keys. */
View view_of(const Game *game, const Strings *strings);

static inline const Game *view_game(const Frame *frame)
{
    return ((const View *)frame->world)->game;
}

#endif
