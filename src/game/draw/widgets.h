/* The small parts that the HUD and the menus are both made of. Each fills a box. */
#ifndef GAME_DRAW_WIDGETS_H
#define GAME_DRAW_WIDGETS_H

#include "game/defs.h"
#include "game/draw/boxes.h"

/* Text in the middle of a box's height, aligned and fitted to its width. If the style has more
 * than one line, it starts at the top instead. */
void draw_label(DrawList *list, Box box, TextStyle style, const char *text);

/* About how wide a line is at a font size. */
int text_width_guess(const char *text, int size);

void draw_outline(DrawList *list, Box box, int thickness, Colour colour);

/* The edge of a panel, with marked corners. A lit one glows. */
void draw_panel_edge(DrawList *list, const ThemeDef *theme, Box box, bool lit);
void draw_panel(DrawList *list, const ThemeDef *theme, Box box, bool lit);

/* `filled` is from 0 to FIXED_ONE. */
void draw_bar(DrawList *list, Box box, Fixed filled, Colour colour);

/* A key or a button, which a pressed one lights up. */
void draw_keycap(DrawList *list, const ThemeDef *theme, Box box, const char *label, bool pressed);
int keycap_width(const char *label, int height);

/* An arrowhead that points left (-1) or right (1). */
void draw_chevron(DrawList *list, Vec at, int side, Colour colour);
void draw_tick_mark(DrawList *list, Box box, Colour colour);

/* A look, as large as fits. */
void draw_look_in(DrawList *list, const Look *look, Box box, Fixed opacity);
void draw_trophy(DrawList *list, const AwardsDef *awards, Trophy trophy, Box box, Fixed opacity);

/* `part` of `whole`, from 0 to FIXED_ONE. */
Fixed share_of(int64_t part, int64_t whole);

#endif
