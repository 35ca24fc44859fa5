/* Games that load quickly, and the App around them with no window. */
#ifndef RIG_SMALL_GAME_H
#define RIG_SMALL_GAME_H

#include "app/app.h"
#include "support/testing.h"

/* A stock folder in the scratch folder, with the real ship, pictures and sounds but no
 * enemies or stages; tests/fixture-mod over it, with its waves on; and an empty user's folder. */
ContentSource small_game_make(Scratch *scratch);

/* The game in tests/stress/tiny, which loads quicker still, with one mod for editing. */
ContentSource small_game_tiny(Scratch *scratch);

/* Rewrites that mod's one file, and tells the App. */
void small_game_edit(Scratch *scratch, App *app, const char *yaml);

/* An App at its title screen. */
App *small_game_open(ContentSource source);

/* One turn of the loop: update, tick and draw, with the App's wishes taken as granted. */
void small_game_step(App *app);

/* Presses and releases a key. */
void small_game_tap(App *app, int key);

#endif
