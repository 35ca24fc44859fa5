#include "content/strays.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/mod_folder.h"
#include "io/text.h"

typedef struct {
    int root;
    const char *path;
    const char *name; /* Its path from the mod's own folder; NULL if it is outside that. */
} Stray;

/* What builds a mod, or tells of it. */
static const char TOOL_EXTENSIONS[] = "py sh bat ps1 js lua toml ini cfg url";
static const char ARCHIVE_EXTENSIONS[] = "zip rar 7z tar gz";

static bool begins_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* The first folder of a name, or "" if it has none. */
static const char *top_folder(Arena *arena, const char *name)
{
    return arena_text(arena, name, strchr(name, '/') ? strcspn(name, "/") : 0);
}

static bool is_for_people(Arena *arena, const char *name)
{
    static const char *const FOLDERS[] = {"tests",    "doc",      "docs",        "source",
                                          "sources",  "src",      "tools",       "licences",
                                          "licenses", "previews", "screenshots", NULL};

    return text_choice(top_folder(arena, name), FOLDERS) >= 0 ||
           begins_with(path_name(name), "screenshot") || begins_with(name, "preview.") ||
           strcasecmp(name, "warpmag.schema.json") == 0 || strcasecmp(name, "makefile") == 0 ||
           path_has_extension(name, TOOL_EXTENSIONS);
}

/* The kind that a file's extension suggests, or ASSET_KINDS. */
static AssetKind kind_by_extension(const Assets *assets, const char *name, const char *bare)
{
    AssetKind kind = 0;

    while (kind < ASSET_SHEET && !assets_is_usual(kind, name)) {
        kind++;
    }
    if (kind == ASSET_SOUND && assets_find(assets, ASSET_MUSIC, bare)) {
        return ASSET_MUSIC;
    }
    if (kind == ASSET_DATA && assets_find(assets, ASSET_TEXT, bare)) {
        return ASSET_TEXT;
    }
    return kind == ASSET_SHEET ? ASSET_KINDS : kind;
}

/* A source is harmless, unless it lies where its export should be and is not. */
static const char *cure_for_source(Arena *arena, const Assets *assets, Stray stray, AssetKind kind)
{
    const char *name = stray.name && (int)kind < MEDIA_KINDS
                           ? assets_name(arena, strchr(stray.name, '/') + 1)
                           : NULL;

    if (!name || assets_find_in(assets, stray.root, kind, name)) {
        return NULL;
    }
    if (path_has_extension(stray.name, "ase aseprite")) {
        return "in Aseprite, export it beside this file as a sprite sheet with JSON data";
    }
    return kind == ASSET_IMAGE ? "export it beside this file as a PNG"
                               : "export it beside this file as WAV or Ogg";
}

/* For a file of an asset's kind that is not where those are read. */
static const char *cure_for_misplaced(Arena *arena, const char *name, AssetKind kind)
{
    const char *top = top_folder(arena, name);
    Spelling folder = {top};

    spelling_offer(&folder, ASSET_FOLDERS[kind]);
    if (assets_folder_kind(top) == kind) {
        return strchr(strchr(name, '/') + 1, '/')
                   ? arena_format(arena, "it is in too deep a folder, so move it up to %s/", top)
                   : "another file here has its name, or it is a link that leads out of the mod";
    }
    if (folder.best) {
        return arena_format(arena, "rename the folder '%s' to '%s'", top, folder.best);
    }
    return arena_format(arena, "move it to %s/%s", ASSET_FOLDERS[kind],
                        kind == ASSET_DATA && strcasecmp(top, "stages") == 0 ? "stages/" : "");
}

/* NULL if the file is plainly not meant for the game. */
static const char *cure_for(Arena *arena, const Assets *assets, Stray stray)
{
    const char *file = path_name(stray.path);
    const char *bare = assets_name(arena, file);
    const char *name = stray.name ? stray.name : file;
    AssetKind place = assets_folder_kind(top_folder(arena, name));
    AssetKind kind = kind_by_extension(assets, file, bare);

    if (path_has_extension(file, "txt") && (path_has_extension(bare, "yaml yml xml json") ||
                                            (place == ASSET_DATA && !assets_is_note(bare)))) {
        return arena_format(arena, "rename it to %s%s; Windows may be hiding the '.txt'", bare,
                            strchr(bare, '.') ? "" : ".yaml");
    }
    if (assets_is_note(file) || is_for_people(arena, name) ||
        (stray.name && mod_folder_is_info(name))) {
        return NULL;
    }
    if (assets_is_source(file)) {
        return cure_for_source(arena, assets, stray, place);
    }
    if (file_info(stray.path).type == FILE_FOLDER) {
        return "it is a link that leads out of the mod or round in a loop";
    }
    if (!stray.name) { /* A code host's zip has the repository's own files round the mod. */
        return kind == ASSET_KINDS ? NULL
                                   : arena_format(arena, "it is outside the mod, which is %s",
                                                  assets->folders.items[stray.root]);
    }
    if (strcmp(bare, "mod") == 0) {
        return "a mod's description is mod.yaml, beside data/";
    }
    if (kind != ASSET_KINDS) {
        return cure_for_misplaced(arena, name, kind);
    }
    if (path_has_extension(file, "xml")) {
        return "a BulletML file goes in data/" BULLETML_FOLDER;
    }
    if (path_has_extension(file, ARCHIVE_EXTENSIONS)) {
        return "an archive inside a mod is not opened, so unpack it, or use it as a mod by itself";
    }
    return place == ASSET_DATA ? "the name of a data file ends in .yaml"
                               : "the game reads mod.yaml, and pictures, sounds, YAML and fonts in "
                                 "images/, sounds/, music/, data/, text/ and fonts/";
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The search starts outside any wrapping folders, as files may lie between those too. */
UnusedFiles strays_find(Arena *arena, const Assets *assets, int root, const char *preview)
{
    UnusedFiles strays = {0};

    if (!assets->folders.items[root]) {
        return strays;
    }
    const char *top = path_join(arena, assets->roots.items[root], "");
    const char *folder = path_join(arena, assets->folders.items[root], "");
    Names names = mod_folder_files(arena, top).names;
    Names used = {0};

    names_add(arena, &used, preview ? preview : "");
    for (int i = 0; i < assets->count; i++) {
        names_add(arena, &used, assets->files[i].path);
    }
    qsort((void *)used.items, (size_t)used.count, sizeof(char *), compare_paths);
    for (int i = 0; i < names.count && strays.paths.count < PROBLEMS_KEPT; i++) {
        const char *path = path_join(arena, top, names.items[i]);
        bool inside = strncmp(path, folder, strlen(folder)) == 0;
        const char *cure =
            bsearch((const void *)&path, (const void *)used.items, (size_t)used.count,
                    sizeof(char *), compare_paths)
                ? NULL
                : cure_for(arena, assets,
                           (Stray){root, path, inside ? path + strlen(folder) : NULL});

        if (cure) {
            names_add(arena, &strays.paths, path);
            names_add(arena, &strays.cures, cure);
        }
    }
    return strays;
}

void strays_warn(UnusedFiles files, Problems *problems)
{
    for (int i = 0; i < files.paths.count; i++) {
        problems_warn(problems, files.paths.items[i], "nothing uses this file; %s",
                      files.cures.items[i]);
    }
}
