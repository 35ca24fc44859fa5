#include "content/language.h"

#include <string.h>

#include "content/old_strings.h"
#include "content/plural_forms.h"
#include "io/text.h"

typedef struct {
    Arena *arena;
    Problems *problems;
    Phrases phrases;
    const AssetFile *file; /* The one that is being read. */
    bool translating;      /* It is not text/en.yaml. */
    PluralRules *rules;    /* Of its language. */
} Loader;

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Where the key is, or would go. */
static int place_of(Phrases phrases, const char *key)
{
    int low = 0;

    for (int high = phrases.count; low < high;) {
        int middle = (low + high) / 2;
        bool after = strcmp(key, phrases.items[middle].shown.key) > 0;
        low = after ? middle + 1 : low;
        high = after ? high : middle;
    }
    return low;
}

static Phrase *find(Phrases phrases, const char *key)
{
    int place = place_of(phrases, key);

    return place < phrases.count && strcmp(phrases.items[place].shown.key, key) == 0
               ? &phrases.items[place]
               : NULL;
}

static void put(Loader *loader, Phrase phrase)
{
    Phrases *phrases = &loader->phrases;
    int place = place_of(*phrases, phrase.shown.key);

    if (!find(*phrases, phrase.shown.key)) {
        phrases->items = arena_append(loader->arena, phrases->items, phrases->count, sizeof phrase);
        memmove(phrases->items + place + 1, phrases->items + place,
                (size_t)(phrases->count++ - place) * sizeof phrase);
    }
    phrases->items[place] = phrase;
}

/* The first {name} in `text` that `other` does not have, or NULL. */
static const char *extra_placeholder(Arena *arena, const char *text, const char *other)
{
    for (; (text = strchr(text, '{')); text++) {
        size_t length = 1 + strcspn(text + 1, "{} ");
        const char *placeholder = text[length] == '}' ? arena_text(arena, text, length + 1) : NULL;

        if (placeholder && !strstr(other, placeholder)) {
            return placeholder;
        }
    }
    return NULL;
}

/* `model` has the placeholders that the game fills in. If it is NULL, any will do. */
static bool is_good_text(Loader *loader, const char *key, const Node *node, const char *model)
{
    if (node->type != NODE_TEXT) {
        problems_add(
            loader->problems, node->path, node->line,
            "'%.60s' must be text; put it in quotes if it is empty, or starts with { [ or #", key);
        return false;
    }
    if (strlen(node->text) >= TEXT_SIZE) {
        problems_add(loader->problems, node->path, node->line,
                     "'%.60s' is too long: the limit is %d bytes", key, TEXT_SIZE - 1);
        return false;
    }
    const char *unknown = model ? extra_placeholder(loader->arena, node->text, model) : NULL;

    if (unknown) {
        problems_warn_at(loader->problems, node->path, node->line,
                         "'%.60s' has no %.60s to fill in, so it stays as it was: \"%s\"", key,
                         unknown, model);
    }
    return !unknown;
}

/* Reads text, or a map of plural forms, into `phrase->shown`. */
static bool read_words(Loader *loader, Phrase *phrase, const Node *node, const char *model)
{
    const char *key = phrase->shown.key;

    if (!plural_is_forms(node)) {
        phrase->shown = (StringEntry){key, node->text, .stock = phrase->shown.stock};
        return is_good_text(loader, key, node, model);
    }
    if (!phrase->counted) {
        problems_warn_at(loader->problems, node->path, node->line,
                         "'%.60s' counts nothing, so it takes one text and no plural forms", key);
        return false;
    }
    for (int i = 0; i < node->count; i++) {
        if (!is_good_text(loader, key, &node->items[i], model)) {
            return false;
        }
    }
    return plural_read_forms(&phrase->shown, node, loader->rules, loader->arena, loader->problems);
}

static void take_stock(Loader *loader, const char *key, const Node *node)
{
    Phrase phrase = {{key}, .counted = plural_is_forms(node)};

    if (read_words(loader, &phrase, node, NULL)) {
        phrase.shown.stock = phrase.english = phrase.shown.text;
        put(loader, phrase);
    }
}

/* A translation stays if it is of these same words, or if it describes its own language. */
static bool translation_holds(const Phrase *reworded)
{
    return reworded->translation && (strcmp(reworded->shown.text, reworded->english) == 0 ||
                                     begins_with(reworded->shown.key, "language."));
}

static void take_english(Loader *loader, Phrase phrase, const Node *node, const char *model)
{
    if (read_words(loader, &phrase, node, model) && !translation_holds(&phrase)) {
        phrase.english = phrase.shown.text;
        phrase.translation = NULL;
        put(loader, phrase);
    }
}

static void take_translation(Loader *loader, Phrase phrase, const Node *node, const char *model)
{
    if (!read_words(loader, &phrase, node, model)) {
        return;
    }
    const char *lost = extra_placeholder(loader->arena, phrase.english, phrase.shown.text);

    if (lost) {
        problems_warn_at(loader->problems, node->path, node->line,
                         "'%.60s' leaves out %.60s, which the English has: \"%s\"",
                         phrase.shown.key, lost, phrase.english);
    }
    phrase.translation = node;
    put(loader, phrase);
}

static void warn_unknown(Loader *loader, const char *key, const Node *node)
{
    Spelling spelling = {key};

    for (int i = 0; i < loader->phrases.count && loader->problems->count < PROBLEMS_KEPT; i++) {
        spelling_offer(&spelling, loader->phrases.items[i].shown.key);
    }
    problems_warn_at(loader->problems, node->path, node->line, "'%.60s' is an unknown string%s",
                     key, spelling_suggestion(loader->arena, &spelling));
}

static void take_change(Loader *loader, const char *key, const Node *node)
{
    const Phrase *known = find(loader->phrases, key);
    bool any_key = begins_with(key, DATA_SECTION) || begins_with(key, KEY_NAME_SECTION);
    Phrase phrase = known ? *known : (Phrase){{key}, .english = node->key};
    const char *model = phrase.shown.stock ? phrase.shown.stock : node->key;

    if (!known && !any_key) {
        if (is_good_text(loader, key, node, NULL)) {
            warn_unknown(loader, key, node);
        }
    } else if (loader->translating) {
        take_translation(loader, phrase, node, model);
    } else {
        take_english(loader, phrase, node, model);
    }
}

static void check_version(Loader *loader, const Node *node)
{
    int64_t version = 0;

    if (is_good_text(loader, "format.version", node, NULL) &&
        !(text_to_whole(node->text, &version) && version >= 1 && version <= TEXT_FILE_VERSION)) {
        problems_warn_at(loader->problems, node->path, node->line,
                         "this file is of version %.20s, and this release reads up to version %d; "
                         "it may need a newer one",
                         node->text, TEXT_FILE_VERSION);
    }
}

static void read_section(Loader *loader, const Node *section)
{
    FOR_EACH_ITEM (Node, node, section->items, section->count) {
        const char *key = arena_format(loader->arena, "%s.%s", section->key, node->key);

        if (strcmp(key, "format.version") == 0) {
            check_version(loader, node);
        } else if (loader->file->root == 0 && !loader->translating) {
            take_stock(loader, key, node);
        } else if ((key = loader->file->root > 0 ? string_key_today(key) : key)) {
            take_change(loader, key, node);
        }
    }
}

static bool is_map(Loader *loader, const Node *node)
{
    if (node && node->type != NODE_MAP && node->type != NODE_EMPTY) {
        problems_add(loader->problems, node->path, node->line,
                     "this must be sections of 'key: words', such as 'hud: {score: POINTS}'");
    }
    return node && node->type == NODE_MAP;
}

static void read_file(Loader *loader)
{
    const Node *root = yaml_load(loader->arena, loader->file->path, loader->problems);
    const Node *plural = node_get(root, "plural");

    if (is_map(loader, plural)) {
        plural_read_rules(loader->rules, plural, loader->problems);
    }
    for (int i = 0, count = is_map(loader, root) ? root->count : 0; i < count; i++) {
        if (&root->items[i] != plural && is_map(loader, &root->items[i])) {
            read_section(loader, &root->items[i]);
        }
    }
}

/* Reads one folder's files for a language: "es", then "es-mx". */
static void read_folder(Loader *loader, const Assets *assets, int root, const char *tag)
{
    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        if (file->root == root && language_covers(file->name, tag) && language_reads(file) &&
            loader->translating == (strcmp(file->name, ENGLISH_TAG) != 0)) {
            loader->file = file;
            loader->problems->forgiving += loader->translating;
            read_file(loader);
            loader->problems->forgiving -= loader->translating;
        }
    }
}

/* A language that does not describe itself must not pass for English. */
static void describe_by_default(Loader *loader, const char *key, const char *text)
{
    Phrase *phrase = find(loader->phrases, key);

    if (phrase && !phrase->translation) {
        phrase->shown.text = arena_text(loader->arena, text, strlen(text));
    }
}

Phrases language_read(Arena *arena, const Assets *assets, const char *tag, Problems *problems)
{
    PluralRules *english_rules = arena_alloc(arena, 1, sizeof(PluralRules));
    PluralRules *own_rules = language_covers(ENGLISH_TAG, tag)
                                 ? english_rules
                                 : arena_alloc(arena, 1, sizeof(PluralRules));
    Loader loader = {arena, problems};

    for (int root = 0; root < assets->roots.count; root++) {
        loader.translating = false;
        loader.rules = english_rules;
        read_folder(&loader, assets, root, ENGLISH_TAG);
        loader.translating = true;
        loader.rules = own_rules;
        read_folder(&loader, assets, root, tag);
    }
    if (strcmp(tag, ENGLISH_TAG) != 0) {
        describe_by_default(&loader, "language.name", tag);
        describe_by_default(&loader, "language.notice", "");
    }
    return loader.phrases;
}

Strings language_load(Arena *arena, const Assets *assets, const char *tag, Problems *problems)
{
    Phrases phrases = language_read(arena, assets, tag, problems);
    StringEntry *entries = arena_alloc(arena, (size_t)phrases.count, sizeof(StringEntry));

    for (int i = 0; i < phrases.count; i++) {
        entries[i] = phrases.items[i].shown;
    }
    return (Strings){entries, phrases.count};
}
