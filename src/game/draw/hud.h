/* The HUD: which cards show, and where they lie round the field. */
#ifndef GAME_DRAW_HUD_H
#define GAME_DRAW_HUD_H

#include "game/draw/view.h"

void draw_hud(const View *view, DrawList *list);

/* Where a tool may cover the HUD and leave the field, the drive and the magazine in sight. */
Box hud_tool_box(Box picture);

#endif
