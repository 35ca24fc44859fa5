/* A card that shows a ship and its magazine. */
#ifndef UI_SHIP_CARD_H
#define UI_SHIP_CARD_H

#include "game/defs.h"

void ship_card_draw(DrawList *list, const Defs *defs, const ShipType *type, Vec centre);

#endif
