#include "io/names.h"

#include <string.h>

void names_add(Arena *arena, Names *names, const char *name)
{
    names->items = arena_append(arena, names->items, names->count, sizeof name);
    names->items[names->count++] = name;
}

bool names_hold(Names names, const char *name)
{
    for (int i = 0; i < names.count; i++) {
        if (strcmp(names.items[i], name) == 0) {
            return true;
        }
    }
    return false;
}
