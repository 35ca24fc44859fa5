/* Finds a mod's files. People share a mod as a folder or a zip, and often inside more folders. */
#ifndef IO_MOD_FOLDER_H
#define IO_MOD_FOLDER_H

#include "io/file.h"

/* The folder that holds data/, images/ or mod.yaml: `path` itself, or the one such folder inside
 * it. Returns NULL, and adds a problem, if `path` is neither a folder nor a zip that can be used.
 */
const char *mod_folder(Arena *arena, const char *path, Problems *problems);

/* True if the folder itself holds mod.yaml, or a folder of assets. */
bool mod_folder_is_one(Arena *arena, const char *folder);

/* The path of the folder's mod.yaml, or NULL. */
const char *mod_folder_info_file(Arena *arena, const char *folder);

typedef struct {
    Names names;   /* Paths from the folder, of all but hidden files and clutter. */
    bool too_many; /* There are more files and folders than a mod may have, and the list is cut. */
} ModFiles;

/* Every file in a folder, at any depth. A link that leads out, or round in a loop, counts as one
 * file. */
ModFiles mod_folder_files(Arena *arena, const char *folder);

/* True if one of those names is mod.yaml; or is in tests/. */
bool mod_folder_is_info(const char *name);
bool mod_folder_is_test(const char *name);

#endif
