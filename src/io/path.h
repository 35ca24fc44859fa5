/* Paths as text. Nothing here looks at the disk. */
#ifndef IO_PATH_H
#define IO_PATH_H

#include <stdbool.h>

#include "io/arena.h"

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

char *path_join(Arena *arena, const char *folder, const char *name);

/* The last part of a path, and all that comes before it ("." if nothing does). */
const char *path_name(const char *path);
char *path_folder(Arena *arena, const char *path);

/* True if the name ends in one of `extensions`, written as "png jpg", in any case. */
bool path_has_extension(const char *path, const char *extensions);

/* Without separators at its end, unless it is a root. Windows is particular about them. */
char *path_trim(Arena *arena, const char *path);

#endif
