#include "content/language_check.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/data_words.h"
#include "content/language.h"
#include "content/mods.h"
#include "io/mod_folder.h"
#include "io/text.h"

/* Words from data files, sorted in any letter case. */
typedef struct {
    Names wanted; /* A language should have these. */
    Names known;  /* It may have these, which are those and the mods' own descriptions. */
} DataWords;

static int compare_words(const void *a, const void *b)
{
    return strcasecmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort(Names words)
{
    if (words.count > 0) {
        qsort((void *)words.items, (size_t)words.count, sizeof(char *), compare_words);
    }
}

static void add_all(Arena *arena, Names *to, Names words)
{
    for (int i = 0; i < words.count; i++) {
        names_add(arena, to, words.items[i]);
    }
}

static void add_description(Arena *arena, Names *words, const ModInfo *mod)
{
    const char *const texts[] = {mod->title, mod->about};

    for (int i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i]) {
            names_add(arena, words, arena_format(arena, "%s", texts[i]));
        }
    }
}

/* The Mods menu describes the mods that come with the game. */
static void add_bundled_mods(Arena *arena, Names *words, const char *stock, Problems *ignored)
{
    ContentSource source = {stock};
    Names mods = mods_installed(arena, &source);

    for (int i = 0; i < mods.count; i++) {
        const char *path = mods_find(arena, &source, mods.items[i]);
        ModInfo info;

        mod_info_read(&info, arena, mod_folder(arena, path, ignored), ignored);
        if (!info.hidden) {
            add_description(arena, words, &info);
        }
    }
}

/* A mode that brings a mod is played with other data. */
static void add_modes_mods(Arena *arena, Names *words, const Defs *defs, ContentSource source,
                           Problems *ignored)
{
    Names seen = {0};

    FOR_EACH_ITEM (ModeDef, mode, defs->modes.items, defs->modes.count) {
        if (mode->mod[0] && !names_hold(seen, mode->mod)) {
            source.mode = mode->name;
            Content *content = content_load(&source, ignored);

            add_all(arena, words, content ? data_words(content, arena) : (Names){0});
            names_add(arena, &seen, mode->mod);
            content_free(content);
        }
    }
}

static DataWords gather_words(Arena *arena, const Content *content, const ContentSource *source)
{
    DataWords words = {data_words(content, arena)};
    Problems ignored = {0}; /* The rest of `check` reports them. */

    add_modes_mods(arena, &words.wanted, &content->defs, *source, &ignored);
    add_bundled_mods(arena, &words.wanted, source->stock, &ignored);
    problems_clear(&ignored);
    add_all(arena, &words.known, words.wanted);
    for (int root = 1; root < content->assets.roots.count; root++) {
        add_description(arena, &words.known, &content->mods[root]);
    }
    sort(words.wanted);
    sort(words.known);
    return words;
}

/* The English that a phrase of the section `data` translates, or NULL. */
static const char *data_key(const Phrase *phrase)
{
    size_t length = strlen(DATA_SECTION);

    return strncmp(phrase->shown.key, DATA_SECTION, length) == 0 ? phrase->shown.key + length
                                                                 : NULL;
}

static bool holds(Names sorted, const char *word)
{
    return sorted.count > 0 && bsearch((const void *)&word, (const void *)sorted.items,
                                       (size_t)sorted.count, sizeof(char *), compare_words);
}

static void warn_unknown_words(Arena *arena, Phrases phrases, const AssetFile *file, Names known,
                               Problems *problems)
{
    FOR_EACH_ITEM (Phrase, phrase, phrases.items, phrases.count) {
        const Node *node = phrase->translation;
        Spelling spelling = {data_key(phrase)};

        if (!spelling.typed || !node || strcmp(node->path, file->path) != 0 ||
            holds(known, spelling.typed) || problems->count == PROBLEMS_KEPT) {
            continue;
        }
        for (int i = 0; i < known.count; i++) {
            spelling_offer(&spelling, text_lower(arena_format(arena, "%s", known.items[i])));
        }
        problems_warn_at(problems, node->path, node->line,
                         "'%.200s' is an unknown string: no data file has these words%s",
                         spelling.typed, spelling_suggestion(arena, &spelling));
    }
}

/* Where a string of this section would go. */
static int section_line(const Node *root, const char *section)
{
    return node_get(root, section) ? node_get(root, section)->line : 1;
}

/* As it would be typed in the file. */
static const char *quoted(Arena *arena, const char *text)
{
    TextBuilder out = {arena};

    text_append(&out, "\"");
    for (; *text; text++) {
        text_append(&out, strchr("\"\\\n", *text) ? "\\" : "");
        text_append(&out, *text == '\n' ? "n" : (char[]){*text, '\0'});
    }
    text_append(&out, "\"");
    return out.text;
}

static void warn_missing(Arena *arena, Phrases phrases, const AssetFile *file, Names wanted,
                         Problems *problems)
{
    Problems ignored = {0}; /* Reading the language has reported them. */
    const Node *root = yaml_load(arena, file->path, &ignored);
    Names translated = {0};

    problems_clear(&ignored);
    FOR_EACH_ITEM (Phrase, phrase, phrases.items, phrases.count) {
        const char *key = phrase->shown.key;

        if (data_key(phrase) && phrase->translation) {
            names_add(arena, &translated, data_key(phrase));
        } else if (root && phrase->shown.stock && !phrase->translation) {
            problems_warn_at(
                problems, file->path, section_line(root, arena_text(arena, key, strcspn(key, "."))),
                "'%s' is missing; in English it is %s", key, quoted(arena, phrase->english));
        }
    }
    for (int i = 0; root && i < wanted.count; i++) {
        if (!holds(translated, wanted.items[i])) {
            problems_warn_at(problems, file->path, section_line(root, "data"),
                             "%s is missing from 'data'", quoted(arena, wanted.items[i]));
        }
    }
}

static bool is_checked(const Assets *assets, const AssetFile *file)
{
    return language_reads(file) && strcmp(file->name, ENGLISH_TAG) != 0 &&
           (file->root > 0 || assets->roots.count == 1);
}

void languages_check(const Content *content, const ContentSource *source, Problems *problems)
{
    const Assets *assets = &content->assets;
    Arena scratch = {0};
    Phrases *read = arena_alloc(&scratch, (size_t)assets->count, sizeof(Phrases));
    DataWords words = {0};

    for (int i = 0; i < assets->count; i++) {
        if (is_checked(assets, &assets->files[i])) {
            words = words.known.count > 0 ? words : gather_words(&scratch, content, source);
            read[i] = language_read(&scratch, assets, assets->files[i].name, problems);
            warn_unknown_words(&scratch, read[i], &assets->files[i], words.known, problems);
        }
    }
    /* Last, as a language that is hardly begun may fill the list. */
    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];

        if (read[i].count > 0 && file == assets_find(assets, ASSET_TEXT, file->name) &&
            !language_covers(ENGLISH_TAG, file->name)) {
            warn_missing(&scratch, read[i], file, words.wanted, problems);
        }
    }
    arena_free(&scratch);
}
