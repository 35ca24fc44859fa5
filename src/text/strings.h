/* The words that a player reads. Code has only their keys, such as "hud.score"; the words
 * are in assets/text/, a file for each language, which content/language.c loads. */
#ifndef TEXT_STRINGS_H
#define TEXT_STRINGS_H

#include "base/table.h"
#include "text/plural.h"

enum { TEXT_SIZE = 512 };

typedef struct {
    const char *key, *text;
    LIST(PluralForm) forms; /* `text` is for the counts that none of these takes. */
    const char *stock;      /* The stock English, which has every placeholder; or NULL. */
} StringEntry;

/* Sorted by key, which is in lower case. A zeroed one is empty. */
typedef LIST(StringEntry) Strings;

/* The sections whose keys are English words: "data.first light", "key_name.left shift". */
#define DATA_SECTION "data."
#define KEY_NAME_SECTION "key_name."

/* What takes the place of {name} in a string: `text`, or if that is NULL, `number`. */
typedef struct {
    const char *name, *text;
    int64_t number;
} TextArg;

typedef struct {
    char text[TEXT_SIZE];
} Text;

/* As much of `length` bytes as fits, without cutting a character in two. */
Text text_of(const char *text, size_t length);

/* The entry for a key, or NULL. */
const StringEntry *strings_find(const Strings *strings, const char *key);

/* The words for a key, or the key itself if it has none. */
const char *tr(const Strings *strings, const char *key);

/* As tr, in the plural form that goes with `count`. */
const char *tr_count(const Strings *strings, const char *key, int64_t count);

/* Words from a data file, such as a stage's title, in the player's language; or `english` itself.
 * The result may be longer than the member that `english` came from. */
const char *tr_data(const Strings *strings, const char *english);

/* As tr_data. If `title` is empty, the English is made from `name`: "first-light" is
 * "First light". */
Text tr_title(const Strings *strings, const char *title, const char *name);

/* As tr_data, for the name that the platform gives a key or a button, such as "Left Shift". */
const char *tr_key_name(const Strings *strings, const char *english);

/* `pattern` with each {name} replaced, and cut to fit. Any other brace is kept, and neither the
 * pattern nor an argument is ever a format string. `args` ends with a zeroed one. */
Text text_fill(const char *pattern, const TextArg *args);

/* TR_WITH(strings, "hud.stage", {"number", .number = 2}) is "Stage 2". The result lasts until
 * the end of the statement. */
#define TR_WITH(strings, key, ...) \
    (text_fill(tr(strings, key), (const TextArg[]){__VA_ARGS__, {0}}).text)

/* As TR_WITH, in the plural form that goes with `count`. */
#define TR_COUNT(strings, key, count, ...) \
    (text_fill(tr_count(strings, key, count), (const TextArg[]){__VA_ARGS__, {0}}).text)

/* "1 284 600", with the language's own separator. The score must not be negative. */
Text score_text(const Strings *strings, int64_t score);

/* A date that is written as 20270131, in the language's own order. */
Text date_text(const Strings *strings, int32_t date);

/* The same for one that is stored as "2027-01-31". Any other text is kept as it is. */
Text stored_date_text(const Strings *strings, const char *date);

#endif
