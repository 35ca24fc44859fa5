#include "io/assets.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/hash.h"
#include "io/text.h"

enum { DEEPEST_FOLDER = 4 };

const char *const ASSET_FOLDERS[ASSET_KINDS] = {"images", "sounds", "music",
                                                "data",   "text",   "fonts"};

static const char *const USUAL_EXTENSIONS[ASSET_KINDS] = {"png jpg jpeg bmp",
                                                          "wav wave ogg oga mp3 flac",
                                                          "wav wave ogg oga mp3 flac",
                                                          "yaml yml",
                                                          "yaml yml",
                                                          "ttf otf"};

/* What people keep beside their assets: sources, notes, backups and unfinished saves. */
static const char STRAY_EXTENSIONS[] =
    "svg xcf psd kra ase aseprite pdn aup3 mid md bak orig old tmp part swp";

typedef struct {
    Assets *assets;
    Problems *problems;
    AssetKind kind;
    int root;
} Scan;

char *assets_name(Arena *arena, const char *text)
{
    char *name = text_lower(arena_text(arena, text, strlen(text)));
    char *dot = strrchr(name + (path_name(name) - name), '.');

    if (dot) {
        *dot = '\0';
    }
    return name;
}

static void add_stray(Assets *assets, const char *path)
{
    names_add(&assets->arena, &assets->strays, path);
}

static bool leads_outside(const Scan *scan, const char *path)
{
    Arena *arena = &scan->assets->arena;
    const char *root = path_resolve(arena, scan->assets->roots.items[scan->root]);
    const char *real = path_resolve(arena, path);

    return root && real &&
           (strncmp(real, root, strlen(root)) != 0 || !strchr("/\\", real[strlen(root)]));
}

static void scan_folder(const Scan *scan, const char *folder, const char *prefix, int depth)
{
    Assets *assets = scan->assets;
    Names entries = folder_list(&assets->arena, folder);

    for (int i = 0; i < entries.count; i++) {
        const char *path = path_join(&assets->arena, folder, entries.items[i]);
        const char *name = path_join(&assets->arena, prefix, entries.items[i]);
        FileInfo info = file_info(path);

        if (scan->root > 0 && leads_outside(scan, path)) {
            problems_add(scan->problems, path, 0,
                         "is a link that leads out of the mod; put a copy of the file here");
        } else if (info.type == FILE_FOLDER && depth < DEEPEST_FOLDER) {
            scan_folder(scan, path, name, depth + 1);
        } else if (info.type == FILE_FOLDER || path_has_extension(path, STRAY_EXTENSIONS)) {
            add_stray(assets, path);
        } else {
            assets->files =
                arena_append(&assets->arena, assets->files, assets->count, sizeof(AssetFile));
            assets->files[assets->count++] = (AssetFile){
                scan->kind, scan->root, assets_name(&assets->arena, name), path, info.stamp};
            assets->signature =
                hash_number(hash_bytes(assets->signature, path, strlen(path)), (int64_t)info.stamp);
        }
    }
}

static void scan_root(Assets *assets, int root, Problems *problems)
{
    const char *folder = assets->roots.items[root];
    Names entries = folder_list(&assets->arena, folder);

    if (file_info(folder).type != FILE_FOLDER) {
        problems_add(problems, folder, 0, "there is no such folder");
    }
    for (int i = 0; i < entries.count; i++) {
        const char *path = path_join(&assets->arena, folder, entries.items[i]);
        for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
            if (strcasecmp(entries.items[i], ASSET_FOLDERS[kind]) == 0) {
                scan_folder(&(Scan){assets, problems, kind, root}, path, "", 0);
            } else if (kind != ASSET_MUSIC && kind != ASSET_TEXT &&
                       path_has_extension(path, USUAL_EXTENSIONS[kind])) {
                add_stray(assets, path); /* One folder too high. */
            }
        }
    }
}

static int compare_names(const AssetFile *a, const AssetFile *b)
{
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->name, b->name);
}

static bool is_usual(const AssetFile *file)
{
    return path_has_extension(file->path, USUAL_EXTENSIONS[file->kind]);
}

static int compare_files(const void *left, const void *right)
{
    const AssetFile *a = left;
    const AssetFile *b = right;
    int order = compare_names(a, b);

    if (order == 0) {
        order = a->root != b->root ? a->root - b->root : is_usual(b) - is_usual(a);
    }
    return order != 0 ? order : strcmp(a->path, b->path);
}

/* A file with an unusual extension counts when it plainly stands for an asset:
 * it has no rival in its folder and, if it is data, it changes a known file. */
static void settle_rivals(Assets *assets, Problems *problems)
{
    int kept = 0;

    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];
        const AssetFile *before = kept > 0 ? &assets->files[kept - 1] : NULL;
        bool known = before && compare_names(before, file) == 0;
        bool rival = known && before->root == file->root;

        if (rival && is_usual(file)) {
            problems_add(problems, file->path, 0, "has the same name as %s; keep only one of them",
                         path_name(before->path));
        } else if (rival || (file->kind == ASSET_DATA && !known && !is_usual(file))) {
            add_stray(assets, file->path);
        } else {
            assets->files[kept++] = *file;
        }
    }
    assets->count = kept;
}

void assets_scan(Assets *assets, Names roots, Problems *problems)
{
    *assets = (Assets){.signature = HASH_START};
    assets->roots =
        (Names){arena_alloc(&assets->arena, (size_t)roots.count, sizeof(char *)), roots.count};
    for (int root = 0; root < roots.count; root++) {
        assets->roots.items[root] = arena_format(&assets->arena, "%s", roots.items[root]);
        scan_root(assets, root, problems);
    }
    if (assets->count > 0) {
        qsort(assets->files, (size_t)assets->count, sizeof(AssetFile), compare_files);
    }
    settle_rivals(assets, problems);
}

void assets_rescan(Assets *assets, Problems *problems)
{
    Assets old = *assets;

    assets_scan(assets, old.roots, problems);
    assets_free(&old);
}

void assets_free(Assets *assets)
{
    arena_free(&assets->arena);
    *assets = (Assets){0};
}

const AssetFile *assets_find(const Assets *assets, AssetKind kind, const char *name)
{
    AssetFile wanted = {.kind = kind, .name = name};
    int low = 0;
    int high = assets->count;

    while (low < high) { /* Finds the first file that sorts after the name. */
        int middle = (low + high) / 2;
        if (compare_names(&assets->files[middle], &wanted) <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 && compare_names(&assets->files[low - 1], &wanted) == 0 ? &assets->files[low - 1]
                                                                           : NULL;
}

const AssetFile *assets_beneath(const Assets *assets, const AssetFile *file)
{
    return file > assets->files && compare_names(file - 1, file) == 0 ? file - 1 : NULL;
}
