/* The cards of the HUD. Each fills a box. */
#ifndef GAME_DRAW_HUD_CARDS_H
#define GAME_DRAW_HUD_CARDS_H

#include "game/draw/view.h"

/* hud_score.c */
void draw_score_card(const View *view, DrawList *list, Box box);
void draw_chain_card(const View *view, DrawList *list, Box box);
void draw_lives_card(const View *view, DrawList *list, Box box);

/* hud_drive.c */
void draw_drive_card(const View *view, DrawList *list, Box box);

/* hud_magazine.c */
void draw_magazine_card(const View *view, DrawList *list, Box box, int player);

/* hud_stage.c. The boss must be on its way, fighting or leaving. */
void draw_stage_card(const View *view, DrawList *list, Box box);
void draw_boss_card(const View *view, DrawList *list, Box box);

/* hud_teaching.c */
void draw_controls_card(const View *view, DrawList *list, Box box);
void draw_lessons_card(const View *view, DrawList *list, Box box);

/* hud_standing.c: how the run is going, in a mission, against other scores, or by itself. */
void draw_goal_card(const View *view, DrawList *list, Box box);
void draw_ladder_card(const View *view, DrawList *list, Box box);
void draw_tally_card(const View *view, DrawList *list, Box box);

/* hud_radio.c. A line must be on the air. */
void draw_radio_card(const View *view, DrawList *list, Box box);

#endif
