/* Drawing a player's magazine: beside the ship, where the player is looking, and as icons. */
#ifndef GAME_DRAW_MAGAZINE_H
#define GAME_DRAW_MAGAZINE_H

#include "game/draw/view.h"

/* The first torpedo of a slot's pair if that is out, or else NULL. */
const Sprite *slot_pair(const Game *game, MagazineId magazine, int slot);

/* Where a pair's slot is, beside its ship, which must exist. */
Vec draw_socket_of(const Frame *frame, const Sprite *pair);

/* A pair of a round, side by side, pointing up. */
void draw_round_icon(DrawList *list, const WarheadDef *round, Vec at, Fixed scale, Fixed opacity);

/* One small diamond for each time that a slot has been loaded. */
void draw_marks(DrawList *list, const ThemeDef *theme, Vec at, int marks, int pitch);

/* A ring with a star that grows, and turns gold when ripe. Returns false, and draws nothing, if
 * the pair is not lodged. */
bool draw_lodged_pair(DrawList *list, const Game *game, const Sprite *pair, const WarheadDef *round,
                      Vec at, Fixed scale);

/* With recall, each slot shows its pair in hand, away, lodged or ripe. Without, it is a pip. */
void draw_magazine_at_ship(const Frame *frame, int player);

/* What the ripe pairs would be worth. It comes after the bullets. */
void draw_recall_multipliers(const Frame *frame);

/* Where that number is for a player. Returns false if they have none. */
bool multiplier_place(const Frame *frame, int player, Vec *at);

#endif
