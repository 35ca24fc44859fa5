/* Finding mods. A name is looked up in the user's mods/, then in the stock one. */
#ifndef CONTENT_MODS_H
#define CONTENT_MODS_H

#include "content/content.h"

/* The folder of the mod with this name, in any letter case, or NULL. */
const char *mods_find(Arena *arena, const ContentSource *source, const char *name);

/* A mod folder's own name, however its path was typed: "a/", "a/." and "../a" are all "a". */
const char *mod_name(Arena *arena, const char *folder);

/* The names of all installed mods. */
Names mods_installed(Arena *arena, const ContentSource *source);

/* The stock folder, the mode's mod if it is not NULL, then the source's mods.
 * One that cannot be found is a problem, and is left out. */
Names mods_search_path(Arena *arena, const ContentSource *source, const char *mode_mod,
                       Problems *problems);

#endif
