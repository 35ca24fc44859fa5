/* Input as words, for scenarios and `drive`: "fire", "left", or "left=3" for a stick that is
 * tilted 3 of its 7 steps. */
#ifndef RUN_ACTIONS_H
#define RUN_ACTIONS_H

#include "game/state.h"
#include "io/text.h"

/* For messages. */
#define ACTION_WORDS \
    "left, right, up, down, fire, focus, warp, drop or continue, or a tilt such as left=3"

/* The input made by holding a set of actions, one bit for each of ACTION_NAMES. */
Input input_holding(unsigned actions);

Input move_input(const MoveDef *move);

/* Both held at once. */
Input input_combine(Input a, Input b);

/* Adds one word's action to `input`. Returns false if it is no action. */
bool action_read(const char *word, Input *input);

/* Appends the words that make this input, each after a space. */
void actions_write(TextBuilder *text, Input input);

#endif
