#include "content/mod_changes.h"

#include <string.h>

#include "content/language_tags.h"
#include "io/sniff.h"
#include "io/text.h"

bool mod_data_names(const Content *content, AssetKind kind, const char *name)
{
    const AssetFile *winner = assets_find(&content->assets, kind, name);

    return winner && content->media.ids[winner - content->assets.files] != 0;
}

/* A tune's warp layers are found by their names: stage1_warp2 goes with stage1. */
static bool is_used_layer(const Content *content, const AssetFile *file)
{
    static const char *const SUFFIXES[] = {"_warp2", "_warp3", "_warp4", NULL};
    const char *suffix = strrchr(file->name, '_');
    Arena scratch = {0};
    bool used = file->kind == ASSET_MUSIC && suffix && text_choice(suffix, SUFFIXES) >= 0 &&
                mod_data_names(content, ASSET_MUSIC,
                               arena_text(&scratch, file->name, (size_t)(suffix - file->name)));

    arena_free(&scratch);
    return used;
}

bool mod_file_is_used(const Content *content, const AssetFile *file)
{
    if (file->kind == ASSET_TEXT) {
        return language_reads(file);
    }
    if ((int)file->kind >= MEDIA_KINDS && file->kind != ASSET_SHEET) {
        return true;
    }
    return mod_data_names(content, file->kind == ASSET_SHEET ? ASSET_IMAGE : file->kind,
                          file->name) ||
           is_used_layer(content, file);
}

static bool are_equal(const Node *a, const Node *b)
{
    bool equal = a->type == b->type && a->count == b->count;
    int64_t numbers[2];

    if (equal && a->type == NODE_TEXT) {
        return text_to_decimal(a->text, &numbers[0]) && text_to_decimal(b->text, &numbers[1])
                   ? numbers[0] == numbers[1]
                   : strcmp(a->text, b->text) == 0;
    }
    for (int i = 0; equal && i < a->count; i++) {
        equal = (a->type == NODE_LIST || strcmp(a->items[i].key, b->items[i].key) == 0) &&
                are_equal(&a->items[i], &b->items[i]);
    }
    return equal;
}

/* An empty section, whose lines are all commented out, changes nothing. */
static bool data_changes(const Node *under, const Node *over)
{
    if (over->type != NODE_MAP) {
        return over->type == NODE_EMPTY ? under && under->type == NODE_LIST
                                        : !under || !are_equal(under, over);
    }
    for (int i = 0; i < over->count; i++) {
        if (data_changes(node_get(under, over->items[i].key), &over->items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_a_copy(const AssetFile *file, const AssetFile *other)
{
    return other && file_same_content(file->path, other->path, IMAGE_FILE_LIMIT);
}

static bool changes_data(const Content *content, int root)
{
    Arena scratch = {0};
    const Node *beneath = NULL;

    for (int i = 0; i < root; i++) {
        beneath = node_merge(&scratch, beneath, content->root_data[i], NULL);
    }
    bool changes = content->root_data[root] && data_changes(beneath, content->root_data[root]);

    arena_free(&scratch);
    return changes;
}

bool mod_changes_anything(const Content *content, int root)
{
    const Assets *assets = &content->assets;
    bool changes = content->mods[root].needs.count > 0 || changes_data(content, root);

    for (int i = 0; !changes && i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];

        changes = file->root == root && file->kind != ASSET_DATA &&
                  mod_file_is_used(content, file) &&
                  (content->mods[root].pixel_art || !is_a_copy(file, assets_beneath(assets, file)));
    }
    return changes;
}

static void add_conflict(Conflicts *conflicts, const char *name)
{
    conflicts->first = conflicts->count++ == 0 ? name : conflicts->first;
}

static void compare_data(Arena *arena, const Node *a, const Node *b, const char *name,
                         Conflicts *conflicts)
{
    if (!a || !b || a->type == NODE_EMPTY || b->type == NODE_EMPTY) {
        return;
    }
    if (a->type != NODE_MAP || b->type != NODE_MAP) {
        if (!are_equal(a, b)) {
            add_conflict(conflicts, name);
        }
        return;
    }
    FOR_EACH_ITEM (Node, item, a->items, a->count) {
        compare_data(arena, item, node_get(b, item->key),
                     arena_format(arena, "%s%s%s", name, *name ? "." : "", item->key), conflicts);
    }
}

Conflicts mod_conflicts(Arena *arena, const Content *content, int root, int other)
{
    const Assets *assets = &content->assets;
    Conflicts conflicts = {0};

    compare_data(arena, content->root_data[root], content->root_data[other], "", &conflicts);
    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        if (file->root == root && (int)file->kind < MEDIA_KINDS &&
            assets_find_in(assets, other, file->kind, file->name)) {
            add_conflict(&conflicts, path_join(arena, ASSET_FOLDERS[file->kind], file->name));
        }
    }
    return conflicts;
}
