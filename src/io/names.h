/* A list of names or paths. */
#ifndef IO_NAMES_H
#define IO_NAMES_H

#include <stdbool.h>

#include "io/arena.h"

typedef struct {
    const char **items;
    int count;
} Names;

/* Appends to a list that has only ever grown this way. The text is not copied. */
void names_add(Arena *arena, Names *names, const char *name);

bool names_hold(Names names, const char *name);

#endif
