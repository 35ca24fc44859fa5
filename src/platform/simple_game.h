/* The whole of `main` for a small game that has no menus or settings.
 *
 * Events go into the engine's queue and its held-key state (engine/input.h), and cues are
 * played. Esc quits, F1 shows the magazines and F11 is fullscreen. Images and sounds are
 * reloaded when they are saved.
 *
 *     --ticks N           stop after N ticks
 *     --screenshot FILE   use no window: run the ticks, then save the picture
 *     --overlay           start with the magazines shown */
#ifndef PLATFORM_SIMPLE_GAME_H
#define PLATFORM_SIMPLE_GAME_H

#include "engine/engine.h"
#include "io/assets.h"

/* Any field may be left out. */
typedef struct {
    const char *title;
    const char *folder; /* A folder inside the assets, whose files are used before the others. */
    Names names[MEDIA_KINDS]; /* Images, sounds and music. Only "font" needs no file. */
    ImageId font, icon;
    int32_t track; /* The music, or zero. */
    const Rules *rules;
    void (*set_up)(Engine *engine, void *world); /* Adds magazines to a new engine. */
    void *world;
    int32_t tick_rate;     /* Ticks a second, up to 1,000. Zero means 25. */
    int32_t width, height; /* Of the picture, up to 4,096. Zero means 1280, and 720. */
    /* The assets are `assets` beside the program, or else `../share/NAME/assets`.
     * This is NAME; NULL means "warpengine". */
    const char *name;
} SimpleGame;

/* Returns the exit status: 0 good, 1 something failed, 2 wrong usage. */
int simple_game_main(const SimpleGame *game, int argc, char **argv);

#endif
