/* Where things are on this computer. Neither depends on the working folder. */
#ifndef PLATFORM_PATHS_H
#define PLATFORM_PATHS_H

#include "io/file.h"

/* The stock assets: `assets` beside the program, else `../share/warpmag/assets`,
 * else in its macOS bundle's Resources. NULL, with a problem, if there are none. */
const char *paths_stock_assets(Arena *arena, Problems *problems);

/* The folder for settings, scores, replays and mods, or NULL if there can be
 * none. Asking makes the folder, so ask only when it is needed. */
const char *paths_user_folder(Arena *arena);

/* Where that folder is or would be, for commands that must not make it. */
const char *paths_user_folder_unmade(Arena *arena);

#endif
