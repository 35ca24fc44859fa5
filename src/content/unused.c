#include "content/unused.h"

#include <string.h>

#include "content/mod_changes.h"
#include "content/strays.h"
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

static void warn_in_root(Arena *arena, const Content *content, int root, Problems *problems)
{
    const Assets *assets = &content->assets;
    const char *preview = content->mods[root].preview_path;
    bool must_say_idle = root > 0 && !mod_changes_anything(content, root);
    UnusedFiles unused = root > 0 ? strays_find(arena, assets, root, preview) : (UnusedFiles){0};

    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        if (file->root == root && unused.paths.count < PROBLEMS_KEPT &&
            !mod_file_is_used(content, file) && !(preview && strcmp(file->path, preview) == 0)) {
            names_add(arena, &unused.paths, file->path);
            names_add(arena, &unused.cures, cure_for_asset(arena, content, file));
        }
    }
    if (must_say_idle && unused.paths.count > 0) {
        unused.cures.items[0] =
            arena_format(arena, "%s. As it is, this mod changes nothing", unused.cures.items[0]);
    } else if (must_say_idle) {
        problems_warn(problems, assets->roots.items[root],
                      "this mod changes nothing: it has no picture, sound or data that the game "
                      "uses and does not have already");
    }
    strays_warn(unused, problems);
}

void unused_warn_files(const Content *content, Problems *problems)
{
    const Assets *assets = &content->assets;
    Arena scratch = {0};

    /* A mod may leave stock files idle, and that is no fault of theirs. */
    for (int root = assets->roots.count > 1; root < assets->roots.count; root++) {
        if (assets->folders.items[root]) {
            warn_in_root(&scratch, content, root, problems);
        }
    }
    arena_free(&scratch);
}
