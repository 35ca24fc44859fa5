/* A mission's goal, in words and as trophies. */
#ifndef GAME_DRAW_GOAL_H
#define GAME_DRAW_GOAL_H

#include "game/draw/view.h"

/* "Close kills" */
const char *measure_name(const Strings *strings, Measure measure);

/* "1:05" */
Text clock_text(const Strings *strings, const Defs *defs, int32_t ticks);

/* "21.35 s" */
Text time_text(const Strings *strings, const Defs *defs, int64_t ticks);

/* "Kills", or for a race "Kills: 30, against the clock". */
Text goal_text(const Strings *strings, const GoalDef *goal);

/* An amount of what the goal counts: a number, or a time. */
Text count_text(const Strings *strings, const Defs *defs, const GoalDef *goal, int64_t count);

/* A result or a mark: a number, or a time. */
Text result_text(const Strings *strings, const Defs *defs, const GoalDef *goal, int64_t result);

/* "Locked: climb, drop out", or "". */
Text locks_text(const Strings *strings, const ModeDef *mode);

/* The three trophies side by side, over their marks. Those up to `won` are bright. */
void draw_goal_marks(DrawList *list, const Strings *strings, const Defs *defs, const GoalDef *goal,
                     Trophy won, Box box);

/* What to do, in the field, for the first seconds of a mission that has no best yet. */
void draw_briefing(const View *view, DrawList *list);

#endif
