/* Loading the game's words: the stock text/en.yaml, with each mod's changes over it. */
#ifndef CONTENT_LANGUAGE_H
#define CONTENT_LANGUAGE_H

#include "io/assets.h"
#include "text/strings.h"

/* True for text/en.yaml, of the stock folder or of a mod. */
bool language_reads(const AssetFile *file);

/* A file that is not sections of `key: words` is an error. A mod's string whose key or
 * placeholder is unknown gets a warning, and is left out. */
Strings language_load(Arena *arena, const Assets *assets, Problems *problems);

#endif
