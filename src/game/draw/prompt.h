/* Teaching in the field: a wave's prompt, and beside the ship the very keys to press. */
#ifndef GAME_DRAW_PROMPT_H
#define GAME_DRAW_PROMPT_H

#include "game/draw/view.h"

/* A lesson's prompt goes at `top`. Nothing shows of what the player has learnt, except in one. */
void draw_prompt(const View *view, DrawList *list, int top);

/* Any other prompt lies beneath ships and bullets, clear of the rows where a ship waits. */
void draw_passing_prompt(const View *view, DrawList *list);

#endif
