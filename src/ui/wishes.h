/* Works out the app's Wishes from its state: the pace, the music, the window and the pointer. */
#ifndef UI_WISHES_H
#define UI_WISHES_H

#include "ui/app.h"

void wishes_update(App *app);

/* True if ticks come more slowly than the data says, which counts as an assist. */
bool wishes_slow_play(const App *app);

/* Takes over a game's sounds, to be played. */
void wishes_take_cues(App *app, Game *game);

#endif
