/* Draws the app as a window would, in any language and any shape, with the real fonts. */
#ifndef TESTS_LAYOUT_SCREENS_H
#define TESTS_LAYOUT_SCREENS_H

#include "layout/tour.h"
#include "platform/assets/media.h"

typedef struct {
    const char *tag;
    Strings strings;
} TourLanguage;

typedef struct {
    Tour tour;
    Media *media;
    int media_version;
    DrawList *list;
    TourLanguage *languages; /* The stock ones. */
    int language_count;
} Screens;

/* Set the tour's `rig`, `visit` and `self` first. */
void screens_open(Screens *screens);
void screens_close(Screens *screens);

/* Fills `list`. Only the strings are swapped, so words that a scene has kept stay in English. */
void screens_draw(Screens *screens, const Strings *strings, ImageSize window);

#endif
