/* The player's options for drawing a game: their effect strengths, and their keys in prompts. */
#ifndef UI_PLAYER_VIEW_H
#define UI_PLAYER_VIEW_H

#include "game/draw/view.h"
#include "ui/ui.h"

/* With no game, it serves only to name the keys. */
View player_view(const Ui *ui, const Game *game);

/* The labels of up to `most` of the keys or buttons for an action; a word for none. */
Text describe_action(const Ui *ui, int player, Device device, Action action, int most);

#endif
