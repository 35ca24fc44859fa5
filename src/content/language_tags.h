/* Which languages there are. text/pt-BR.yaml is the language with the tag "pt-br". In a tag, letter
 * case makes no difference, and "_" is "-". */
#ifndef CONTENT_LANGUAGE_TAGS_H
#define CONTENT_LANGUAGE_TAGS_H

#include "io/assets.h"

#define ENGLISH_TAG "en"

/* True for text/TAG.yaml. A tag is two or three letters, and perhaps more after a hyphen. */
bool language_reads(const AssetFile *file);

/* True if `tag` is `language`, or a variety of it as "es-mx" is of "es". */
bool language_covers(const char *language, const char *tag);

/* Sorted. The names belong to `assets`. */
Names language_tags(Arena *arena, const Assets *assets);

/* The nearest of `tags` to the first wish that has any, or NULL. For "es_MX.UTF-8" that is "es-mx",
 * or else "es", or else another variety of it. */
const char *language_choose(Names tags, Names wishes);

/* As language_choose, for a tag from the command line. If there is none, that is a problem. */
const char *language_require(Names tags, const char *tag, Problems *problems);

#endif
