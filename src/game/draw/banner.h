/* What lies over the fight: a mission's briefing, a boss's bar, a lesson's prompt, and a stage's
 * results. announcement.h has what lies beneath it. */
#ifndef GAME_DRAW_BANNER_H
#define GAME_DRAW_BANNER_H

#include "game/draw/view.h"

void draw_banner(const View *view, DrawList *list);

#endif
