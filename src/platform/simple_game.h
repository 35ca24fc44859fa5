/* The whole of `main` for a small game that has no menus or settings.
 *
 * Events go into the engine's queue, and cues are played. Esc quits, F1 shows
 * the magazines and F11 is fullscreen. Saved images and sounds show at once.
 *
 *     --ticks N           stop after N ticks
 *     --screenshot FILE   use no window: run the ticks, then save the picture
 *     --overlay           start with the magazines shown */
#ifndef PLATFORM_SIMPLE_GAME_H
#define PLATFORM_SIMPLE_GAME_H

#include "engine/engine.h"
#include "io/assets.h"

typedef struct {
    const char *title;
    const char *folder; /* Inside the stock assets, and stacked on them like a mod; or NULL. */
    Names names[MEDIA_KINDS];
    ImageId font, icon;
    int32_t track; /* The music, or zero. */
    const Rules *rules;
    void (*set_up)(Engine *engine, void *world); /* Adds magazines to a new engine. May be NULL. */
    void *world;
} SimpleGame;

/* Returns the exit status: 0 good, 1 something failed, 2 wrong usage. */
int simple_game_main(const SimpleGame *game, int argc, char **argv);

#endif
