#include "content/content.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/keys.h"
#include "content/language.h"
#include "content/looks.h"
#include "content/mods.h"
#include "content/pattern_file.h"
#include "content/script/compile.h"
#include "content/script_lists.h"
#include "content/strays.h"
#include "engine/loop.h"
#include "io/text.h"

static const char STAGE_PREFIX[] = "stages/";

static bool has_too_much_data(const Content *content)
{
    return content->data_size > DATA_SIZE_LIMIT || content->data_nodes > DATA_NODE_LIMIT;
}

static const Node *read_data_file(Content *content, const AssetFile *file, Problems *problems)
{
    if (has_too_much_data(content)) {
        return NULL;
    }
    const Node *node =
        assets_is_bulletml(file)
            ? pattern_file_load(&content->arena, file->path,
                                assets_name(&content->arena, file->name + strlen(BULLETML_FOLDER)),
                                problems)
            : yaml_load(&content->arena, file->path, problems);

    content->data_size += node ? yaml_size_bound(node) + 4 * strlen(file->path) : 0;
    content->data_nodes += node ? node_count(node) : 0;
    if (has_too_much_data(content)) {
        problems_add(
            problems, file->path, 0,
            "with this file there is too much data: the limit for the game and its mods "
            "together is %d values, and %d MiB once loaded, or about a third of that as files",
            DATA_NODE_LIMIT, DATA_SIZE_LIMIT / MEBIBYTE);
        return NULL;
    }
    if (!node || node->type == NODE_EMPTY) {
        return NULL;
    }
    if (node->type != NODE_MAP) {
        problems_add(
            problems, file->path, node->line,
            "a data file must be lines of 'key: value', with a colon and then an ordinary space");
        return NULL;
    }
    if (strncmp(file->name, STAGE_PREFIX, strlen(STAGE_PREFIX)) == 0) {
        return node_wrap(&content->arena, "stages",
                         node_wrap(&content->arena, file->name + strlen(STAGE_PREFIX), node));
    }
    return script_lists_spell_out(&content->arena, node);
}

/* Merges by halves, so that many files cost little more than one of their size. */
static const Node *merge_root(Content *content, int root, const AssetFile *files, int count,
                              Problems *problems)
{
    if (count <= 1) {
        bool wanted = count == 1 && files->kind == ASSET_DATA && files->root == root;
        return wanted ? read_data_file(content, files, problems) : NULL;
    }
    const Node *first = merge_root(content, root, files, count / 2, problems);
    const Node *second = merge_root(content, root, files + count / 2, count - count / 2, problems);

    /* Within one folder no file comes "later", so setting a key twice is a mistake. */
    return node_merge(&content->arena, first, second, problems);
}

static void gather(Content *content, const ContentSource *source, const char *mode_mod,
                   Problems *problems)
{
    Assets *assets = &content->assets;

    assets_free(assets);
    assets_scan(assets, mods_search_path(&content->arena, source, mode_mod, problems), problems);
    content->data = NULL;
    content->data_size = 0;
    content->data_nodes = 0;
    content->root_data = arena_alloc(&content->arena, (size_t)assets->roots.count, sizeof(Node *));
    for (int root = 0; root < assets->roots.count; root++) {
        content->root_data[root] =
            merge_root(content, root, assets->files, assets->count, problems);
        content->data = node_merge(&content->arena, content->data, content->root_data[root], NULL);
    }
    content->data = node_merge(&content->arena, content->data,
                               script_lists_spell_out(&content->arena, source->overrides), NULL);
    if (content->data && source->range.pattern) {
        content->data = range_apply(&source->range, content->data, &content->arena, problems);
    }
}

static void read_mod_infos(Content *content, Problems *problems)
{
    Names folders = content->assets.folders;

    content->mods = arena_alloc(&content->arena, (size_t)folders.count, sizeof(ModInfo));
    for (int root = 0; root < folders.count; root++) {
        mod_info_read(&content->mods[root], &content->arena, folders.items[root], problems);
    }
}

static void read_strings(Content *content, const ContentSource *source, Problems *problems)
{
    content->languages = language_tags(&content->arena, &content->assets);
    content_use_language(content, language_choose(content->languages, source->languages), problems);
}

static void read_defs(Content *content, Problems *problems)
{
    MediaNames *media = &content->media;
    int errors_before = problems->errors;

    media->assets = &content->assets;
    media->ids = arena_alloc(&content->arena, (size_t)content->assets.count, sizeof(int32_t));
    for (int kind = 0; kind < MEDIA_KINDS; kind++) {
        names_add(&content->arena, &media->names[kind], "");
    }
    content->fingerprint =
        schema_read(&DATA_RECORD, content->data, &content->defs, &content->arena, media, problems);
    if (problems->errors - errors_before == media->missing) {
        looks_finish(content, problems);
        scripts_compile(&content->defs, &content->arena, problems);
    }
}

/* A misnamed or misplaced file often explains why the data did not load. */
static void warn_of_strays(Content *content, Problems *problems)
{
    for (int root = 1; root < content->assets.roots.count; root++) {
        strays_warn(
            strays_find(&content->arena, &content->assets, root, content->mods[root].preview_path),
            problems);
    }
}

static Content *keep_if_playable(Content *content, int new_errors)
{
    if (new_errors > content->media.missing) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_load(const ContentSource *source, Problems *problems)
{
    Content *content = memory_new(1, sizeof(Content));
    int errors_before = problems->errors;

    gather(content, source, NULL, problems);
    if (source->mode) {
        const char *name = text_lower(arena_format(&content->arena, "%s", source->mode));
        const Node *mod = node_get(node_get(node_get(content->data, "modes"), name), "mod");
        bool named = mod && mod->type == NODE_TEXT && *mod->text;
        if (named && mods_find(&content->arena, source, mod->text)) {
            gather(content, source, mod->text, problems);
        } else if (named) {
            problems_add(problems, mod->path, mod->line,
                         "the mode '%s' needs the mod '%.60s', but there is no such mod; put it in "
                         "mods/ in the user's folder",
                         name, mod->text);
        }
    }
    read_mod_infos(content, problems);
    read_strings(content, source, problems);
    if (content->data && !has_too_much_data(content)) {
        read_defs(content, problems);
    } else if (!content->data) {
        problems_add(
            problems, source->stock, 0,
            "there is no game data here; it should have a folder 'data' with tuning.yaml in it");
    }
    if (problems->errors > errors_before + content->media.missing) {
        warn_of_strays(content, problems);
    }
    return keep_if_playable(content, problems->errors - errors_before);
}

Content *content_from_data(const ContentSource *source, const Node *data, Problems *problems)
{
    Content *content = memory_new(1, sizeof(Content));
    int errors_before = problems->errors;
    Problems ignored = {0};

    assets_scan(&content->assets, mods_search_path(&content->arena, source, NULL, &ignored),
                &ignored);
    read_strings(content, source, &ignored);
    read_mod_infos(content, &ignored);
    problems_clear(&ignored);
    content->data = data;
    content->media.lenient = true;
    read_defs(content, problems);
    return keep_if_playable(content, problems->errors - errors_before);
}

void content_use_language(Content *content, const char *tag, Problems *problems)
{
    tag = tag ? tag : ENGLISH_TAG;
    if (strcmp(content->language, tag) != 0) {
        text_copy(content->language, sizeof content->language, tag);
        arena_free(&content->strings_arena);
        content->strings = language_load(&content->strings_arena, &content->assets, tag, problems);
    }
}

int64_t content_tick_ns(const Content *content)
{
    return NS_PER_SECOND * FIXED_ONE / content->defs.tick_rate;
}

const Node *content_entry_key(const Content *content, const char *table, const char *name,
                              const char *key)
{
    char lower[PATTERN_NAME_SIZE];

    text_copy(lower, sizeof lower, name);
    const Node *entry = node_get(node_get(content->data, table), text_lower(lower));
    const Node *like = node_get(entry, "like");

    return node_get(entry, key) || !like ? node_get(entry, key)
                                         : content_entry_key(content, table, like->text, key);
}

const ModeDef *defs_mode(const Defs *defs, const char *name)
{
    for (int i = 0; i < defs->modes.count; i++) {
        if (strcasecmp(defs->modes.items[i].name, name) == 0) {
            return &defs->modes.items[i];
        }
    }
    return NULL;
}

void content_free(Content *content)
{
    if (content) {
        assets_free(&content->assets);
        arena_free(&content->arena);
        arena_free(&content->strings_arena);
        free(content);
    }
}
