/* Files of a mod that are not assets at all: in the wrong place, or of the wrong kind. */
#ifndef CONTENT_STRAYS_H
#define CONTENT_STRAYS_H

#include "io/assets.h"

typedef struct {
    Names paths;
    Names cures; /* For each, what to do to have the game use it. */
} UnusedFiles;

/* Those of one mod, but for its `preview`, which may be NULL, and what is plainly not meant for
 * the game. The data need not have loaded. */
UnusedFiles strays_find(Arena *arena, const Assets *assets, int root, const char *preview);

void strays_warn(UnusedFiles files, Problems *problems);

#endif
