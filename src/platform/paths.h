/* Where a program's files are on this computer. `name` is the program's short name, which its
 * folders have. No path depends on the working folder. */
#ifndef PLATFORM_PATHS_H
#define PLATFORM_PATHS_H

#include "io/file.h"

/* The program's own assets: `assets` beside it, else `../share/NAME/assets`, else in its macOS
 * bundle's Resources. NULL, with a problem, if there are none. */
const char *paths_stock_assets(const char *name, Arena *arena, Problems *problems);

/* The folder for settings, scores, replays and mods, or NULL if there can be
 * none. Asking makes the folder, so ask only when it is needed. */
const char *paths_user_folder(const char *name, Arena *arena);

/* Where that folder is or would be, for commands that must not make it. */
const char *paths_user_folder_unmade(const char *name, Arena *arena);

#endif
