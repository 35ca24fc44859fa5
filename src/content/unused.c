#include "content/unused.h"

#include <stdlib.h>
#include <string.h>

#include "content/mod_changes.h"
#include "content/strays.h"
#include "io/mod_folder.h"
#include "io/text.h"

/* The usual slips: a folder too many, an extension that Windows hid, or the wrong kind of sound. */
static const char *cure_for_media(Arena *arena, const Content *content, const AssetFile *file)
{
    const char *bare = assets_name(arena, path_name(file->name));
    AssetKind other = file->kind == ASSET_SOUND ? ASSET_MUSIC : ASSET_SOUND;
    const Names *known = &content->media.names[file->kind];
    Spelling spelling = {file->name};

    if (mod_data_names(content, file->kind, bare)) {
        return arena_format(arena, "to replace '%s', make it %s/%s%s", bare,
                            ASSET_FOLDERS[file->kind], bare,
                            strrchr(path_name(file->path), '.') ? strrchr(file->path, '.') : "");
    }
    if (file->kind != ASSET_IMAGE && mod_data_names(content, other, bare)) {
        return arena_format(arena, "to replace '%s', move it to %s/", bare, ASSET_FOLDERS[other]);
    }
    for (int i = 1; i < known->count - (file->kind == ASSET_IMAGE); i++) { /* Not the preview. */
        spelling_offer(&spelling, known->items[i]);
    }
    return spelling.best
               ? arena_format(arena, "the nearest name in use is %s", spelling.best)
               : "name it in a data file, or give it the name of a stock file to replace that";
}

static const char *cure_for_asset(Arena *arena, const Content *content, const AssetFile *file)
{
    if (file->kind == ASSET_TEXT) {
        return "the game's words go in text/en.yaml, and a translation in a file such as "
               "text/fr.yaml or text/pt-BR.yaml";
    }
    return file->kind == ASSET_SHEET
               ? "a sheet's JSON file needs the same name as its picture, and a look that shows it"
               : cure_for_media(arena, content, file);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp((*(const AssetFile *const *)a)->path, (*(const AssetFile *const *)b)->path);
}

typedef struct {
    const AssetFile **items;
    int count;
} FilesByPath;

static const AssetFile *file_at(FilesByPath files, const char *path)
{
    const AssetFile *wanted = &(AssetFile){.path = path};
    const AssetFile *const *found =
        bsearch((const void *)&wanted, (const void *)files.items, (size_t)files.count,
                sizeof(AssetFile *), compare_paths);

    return found ? *found : NULL;
}

/* The list starts outside any wrapping folders, as files may lie between those too. */
static void warn_in_root(Arena *arena, const Content *content, FilesByPath files, int root,
                         bool data_loaded, Problems *problems)
{
    const char *top = path_join(arena, content->assets.roots.items[root], "");
    const char *folder = path_join(arena, content->assets.folders.items[root], "");
    const char *preview = content->mods[root].preview_path;
    Names names = mod_folder_files(arena, top).names;
    bool must_say_idle = data_loaded && root > 0 && !mod_changes_anything(content, root);

    for (int i = 0; i < names.count && problems->count < PROBLEMS_KEPT; i++) {
        const char *path = path_join(arena, top, names.items[i]);
        const AssetFile *file = file_at(files, path);
        bool inside = strncmp(path, folder, strlen(folder)) == 0;
        const char *cure = NULL;

        if (file && data_loaded && !mod_file_is_used(content, file)) {
            cure = cure_for_asset(arena, content, file);
        } else if (!file && root > 0) {
            cure = stray_cure(arena, &content->assets,
                              (Stray){root, path, inside ? path + strlen(folder) : NULL});
        }
        if (cure && !(preview && strcmp(path, preview) == 0)) {
            problems_warn(problems, path, "nothing uses this file; %s%s", cure,
                          must_say_idle ? ". As it is, this mod changes nothing" : "");
            must_say_idle = false;
        }
    }
    if (must_say_idle) {
        problems_warn(problems, content->assets.roots.items[root],
                      "this mod changes nothing: it has no picture, sound or data that the game "
                      "uses and does not have already");
    }
}

static void warn_in_roots(const Content *content, bool data_loaded, Problems *problems)
{
    const Assets *assets = &content->assets;
    Arena scratch = {0};
    const AssetFile **files = arena_alloc(&scratch, (size_t)assets->count, sizeof(AssetFile *));

    for (int i = 0; i < assets->count; i++) {
        files[i] = &assets->files[i];
    }
    qsort((void *)files, (size_t)assets->count, sizeof(AssetFile *), compare_paths);
    /* A mod may leave stock files idle, and that is no fault of theirs. */
    for (int root = assets->roots.count > 1; root < assets->roots.count; root++) {
        if (assets->folders.items[root]) {
            warn_in_root(&scratch, content, (FilesByPath){files, assets->count}, root, data_loaded,
                         problems);
        }
    }
    arena_free(&scratch);
}

void unused_warn_files(const Content *content, Problems *problems)
{
    warn_in_roots(content, true, problems);
}

void unused_warn_strays(const Content *content, Problems *problems)
{
    warn_in_roots(content, false, problems);
}
