/* Which channels each of the game's magazines has. */
#ifndef GAME_CHANNELS_H
#define GAME_CHANNELS_H

#include "game/rules.h"

extern const char *const MAGAZINE_NAMES[MAGAZINE_COUNT];

/* The channels that the data's own sizes need. It must not be over CHANNEL_MAX. What a ship, its
 * overdrive or medals would add to that is cut to fit. */
int channels_needed(const MagazineSizes *sizes);

/* Adds every magazine to the game's engine. One that the run has no use for is empty. */
void channels_lay_out(Game *game);

/* The highest channel of any magazine. */
int channels_used(const Engine *engine);

#endif
