#include "layout/pseudo.h"

#include <ctype.h>

#include "cli/key_names.h"
#include "content/data_words.h"
#include "io/text.h"

#define OPEN "\xe3\x80\x8c"
#define CLOSE "\xe3\x80\x8d"
#define LETTER "\xe3\x81\x82"

static const char *disguise(Arena *arena, const char *english)
{
    TextBuilder out = {arena};
    bool in_braces = false;

    text_append(&out, OPEN);
    for (const char *next = english; *next; next++) {
        in_braces = *next == '{' || (in_braces && *next != '}');
        text_append(&out,
                    isalpha((unsigned char)*next) && !in_braces ? LETTER : (char[]){*next, 0});
    }
    text_append(&out, CLOSE);
    return out.text;
}

typedef struct {
    Arena *arena;
    StringEntry *items;
    int count;
} Entries;

static void add(Entries *entries, const char *section, const char *key, const char *english)
{
    char *lower = arena_format(entries->arena, "%s%s", section, key);

    for (char *letter = lower; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    entries->items =
        arena_append(entries->arena, entries->items, entries->count, sizeof(StringEntry));
    entries->items[entries->count++] = (StringEntry){lower, disguise(entries->arena, english)};
}

/* Such as those of the stock mods, which are not loaded. */
static void add_data_words(Entries *entries, const Strings *language)
{
    for (int i = 0; i < language->count; i++) {
        const char *key = language->items[i].key;

        if (strncmp(key, DATA_SECTION, strlen(DATA_SECTION)) == 0) {
            add(entries, "", key, key + strlen(DATA_SECTION));
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const StringEntry *)a)->key, ((const StringEntry *)b)->key);
}

Strings pseudo_language(Arena *arena, const Screens *screens)
{
    const Content *content = screens->tour.app->content.content;
    Entries entries = {arena};
    Names words = data_words(content, arena);

    for (int i = 0; i < content->strings.count; i++) {
        add(&entries, "", content->strings.items[i].key, content->strings.items[i].text);
    }
    for (int i = 0; i < words.count; i++) {
        add(&entries, DATA_SECTION, words.items[i], words.items[i]);
    }
    for (int i = 0; i < screens->language_count; i++) {
        add_data_words(&entries, &screens->languages[i].strings);
    }
    for (int code = 0; code < KEY_COUNT + PAD_CONTROL_COUNT; code++) {
        bool pad = code >= KEY_COUNT;
        char label[NAME_SIZE];

        KEY_NAMES.label_of(pad ? DEVICE_PAD : DEVICE_KEYBOARD, 0, code % KEY_COUNT, label);
        add(&entries, KEY_NAME_SECTION, label, "key");
    }
    qsort(entries.items, (size_t)entries.count, sizeof(StringEntry), compare_keys);
    return (Strings){entries.items, entries.count};
}

static int count_of(const char *text, const char *piece)
{
    int count = 0;

    for (; (text = strstr(text, piece)); text++) {
        count++;
    }
    return count;
}

/* The length of the name that the text begins with, or 0. These are of players, an author, a
 * licence, the stock mods' folders, and the data key that two mods change. */
static size_t name_length(const char *text)
{
    static const char *const NAMES[] = {TOUR_NAME,
                                        TOUR_LONGEST_NAME,
                                        "The Warp Magazine contributors",
                                        "MIT",
                                        "classic",
                                        "paper",
                                        "warden",
                                        "weft",
                                        "ship.speed"};

    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (strncmp(NAMES[i], text, strlen(NAMES[i])) == 0) {
            return strlen(NAMES[i]);
        }
    }
    return 0;
}

const char *pseudo_fault(const char *text)
{
    if (count_of(text, OPEN) != count_of(text, CLOSE)) {
        return "is cut short";
    }
    if (strchr(text, '{')) {
        return "has a placeholder that is not filled in";
    }
    /* A path, a message about a file, or in the workbench a name from the data. */
    if ((strchr(text, '/') && !strstr(text, " / ")) ||
        (strchr(text, '-') && !strchr(text, ' ') && islower((unsigned char)*text))) {
        return NULL;
    }
    while (*text) {
        size_t name = name_length(text);

        /* A letter by itself is a key's or a unit's, as in "F1" and "2x". */
        if (name == 0 && isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1])) {
            return "is not translated";
        }
        text += name > 0 ? name : 1;
    }
    return NULL;
}
