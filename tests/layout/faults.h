/* Finds what is wrong with the text of a draw list, measured as the painter would draw it. */
#ifndef TESTS_LAYOUT_FAULTS_H
#define TESTS_LAYOUT_FAULTS_H

#include "game/defs.h"
#include "platform/assets/media.h"

/* Font sizes. A monitor on its side shows a tall picture a third larger than it did a wide one. */
enum { SMALLEST_WHEN_WIDE = 12, SMALLEST_WHEN_TALL = 10 };

typedef struct {
    Media *media;          /* For its fonts. */
    const ThemeDef *theme; /* Its cards and dialogs hide what is behind them. */

    /* `fault` is such as "overlaps"; `other` is what it overlaps, or "". */
    void (*report)(void *self, const char *text, const char *fault, const char *other);
    void *self;
} Inspector;

/* Reports text that leaves the picture, is clipped, crosses the edge of a panel, overlaps other
 * text, is too small, breaks a word, or has a character that no font has. It passes over text that
 * has more than half faded, and the points that float in the field. */
void find_layout_faults(const Inspector *inspector, const DrawList *list);

#endif
