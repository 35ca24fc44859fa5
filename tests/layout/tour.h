/* A tour of every screen that a player can meet, in each of its states. A new screen needs a stop
 * in tour_menus.c or tour_play.c. */
#ifndef TESTS_LAYOUT_TOUR_H
#define TESTS_LAYOUT_TOUR_H

#include "ui/rig.h"

/* What the player is called. Names are never translated. */
#define TOUR_NAME "Pilot"
#define TOUR_LONGEST_NAME "MMMMMMMMmmmmmmmm"

typedef struct {
    Rig *rig;
    App *app;

    /* Called at each stop. A variant differs from another stop only in its words. */
    void (*visit)(void *self, const char *name, bool variant);
    void *self;
    const char *notice; /* The key of a notice to show at this stop, or NULL. */
} Tour;

/* Starts the stock game, with an empty user's folder and the real names of keys. */
void tour_begin(Tour *tour);

/* The menus as a new player finds them, then tour_play, then the menus with all that is earned. */
void tour_all(Tour *tour);
void tour_play(Tour *tour);

static inline void tour_stop(Tour *tour, const char *name)
{
    tour->visit(tour->self, name, false);
}

static inline void tour_variant(Tour *tour, const char *name)
{
    tour->visit(tour->self, name, true);
}

/* A variant with a pad's prompts in place of the keys'. */
static inline void tour_on_pad(Tour *tour, const char *name)
{
    tour->app->ui.controls.last_device = DEVICE_PAD;
    tour_variant(tour, name);
    tour->app->ui.controls.last_device = DEVICE_KEYBOARD;
}

/* Variants for a pad, and with the cursor on each row of the menu, as each has its own help. */
void tour_variant_rows(Tour *tour, const char *name);

static inline void tour_rows(Tour *tour, const char *name)
{
    tour_stop(tour, name);
    tour_variant_rows(tour, name);
}

#endif
