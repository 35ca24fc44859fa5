/* Loading the game's words in one language. Each folder, the stock one first, gives its English
 * and then its translation. So what has no translation is English, and English that a mod rewords
 * is not hidden by a translation of the old words. */
#ifndef CONTENT_LANGUAGE_H
#define CONTENT_LANGUAGE_H

#include "content/language_tags.h"
#include "io/yaml.h"
#include "text/strings.h"

enum { TEXT_FILE_VERSION = 2 };

/* A string, and where it came from. */
typedef struct {
    StringEntry shown;
    const char *english;     /* As mods have left it. For words from data, their key. */
    bool counted;            /* It may have plural forms. */
    const Node *translation; /* NULL while it is English. */
} Phrase;

/* Sorted by key. */
typedef struct {
    Phrase *items;
    int count;
} Phrases;

/* An English file that is not sections of `key: words` is an error. Any other fault is a warning,
 * and a string that cannot be used is left out. */
Phrases language_read(Arena *arena, const Assets *assets, const char *tag, Problems *problems);

/* As language_read, with only what is shown. */
Strings language_load(Arena *arena, const Assets *assets, const char *tag, Problems *problems);

#endif
