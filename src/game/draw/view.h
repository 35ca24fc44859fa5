/* A View is a game and the options for drawing it; nothing in one can change a
 * result. It is the `world` that the draw hooks get. */
#ifndef GAME_DRAW_VIEW_H
#define GAME_DRAW_VIEW_H

#include "game/draw/look.h"
#include "game/rules.h"
#include "text/strings.h"

/* The controls that prompts can name, as {move}, {fire} and so on. */
typedef enum { HINT_MOVE, HINT_FIRE, HINT_FOCUS, HINT_WARP, HINT_DROP, HINT_COUNT } Hint;

static inline bool hint_is_held(Hint hint, Input input)
{
    return hint == HINT_MOVE ? input.x != 0 || input.y != 0
                             : input.buttons >> (hint - HINT_FIRE) & 1;
}

enum { LADDER_RUNGS = 4 };

/* A score on the HUD's ladder. */
typedef struct {
    char name[TITLE_SIZE];
    int64_t score;
    bool own; /* It is this run's. */
} Rung;

typedef struct {
    const Game *game;
    const Strings *strings;
    Fixed flash, shake, streaks; /* Strengths, from 0 to FIXED_ONE. */
    bool high_contrast;
    bool magazines, hit_boxes, paths;
    bool banners; /* All of banner.h and announcement.h. */
    int64_t best_score;
    const char *tag; /* A word on the kind of run, such as "PRACTICE", or NULL. */
    char hints[HINT_COUNT][TEXT_SIZE], second_hints[HINT_COUNT][TEXT_SIZE];
    Text skip_prompt; /* How to skip the lessons. Empty means the keyboard's way. */
    bool focus_toggles;
    uint32_t learnt;   /* A bit for each Measure that needs no more prompts. */
    const Game *ghost; /* The player's best run at the same tick, or NULL. It has its own defs. */
    Rung ladder[LADDER_RUNGS]; /* The best first. */
    int rung_count;
} View;

/* The key of a difficulty's name among the strings. */
const char *difficulty_key(int32_t difficulty);

/* Full effects, and the default keys. */
View view_of(const Game *game, const Strings *strings);

/* Puts the player's keys in place of {move}, {fire}, {focus}, {warp} and {drop}. */
Text view_fill_keys(const View *view, const char *pattern);

/* What stands over a stage's title: "STAGE 2", or "MISSION". */
Text view_stage_caption(const View *view);

static inline const Game *view_game(const Frame *frame)
{
    return ((const View *)frame->world)->game;
}

#endif
