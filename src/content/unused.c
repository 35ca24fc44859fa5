/* Finds the files that no data refers to, which are usually misnamed or misplaced. */
#include <string.h>

#include "content/content.h"
#include "content/language.h"
#include "io/text.h"

static bool is_used(const Content *content, AssetKind kind, const char *name)
{
    const AssetFile *winner = assets_find(&content->assets, kind, name);

    return winner && content->media.ids[winner - content->assets.files] != 0;
}

/* A tune's warp layers are found by their names: stage1_warp2 goes with stage1. */
static bool is_used_layer(const Content *content, const AssetFile *file)
{
    const char *suffix = strrchr(file->name, '_');
    Arena scratch = {0};
    bool used = file->kind == ASSET_MUSIC && suffix &&
                strncmp(suffix, "_warp", strlen("_warp")) == 0 &&
                is_used(content, ASSET_MUSIC,
                        arena_text(&scratch, file->name, (size_t)(suffix - file->name)));

    arena_free(&scratch);
    return used;
}

void content_warn_unused(const Content *content, Problems *problems)
{
    const Assets *assets = &content->assets;

    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];
        if (file->kind == ASSET_TEXT && !language_reads(file)) {
            problems_warn(problems, file->path,
                          "nothing uses this file; the game's words go in text/en.yaml");
        }
        /* A mod may leave stock files idle, and that is no fault of theirs. */
        bool judged = (int)file->kind < MEDIA_KINDS && (file->root > 0 || assets->roots.count == 1);
        if (!judged || is_used(content, file->kind, file->name) || is_used_layer(content, file)) {
            continue;
        }
        const Names *known = &content->media.names[file->kind];
        Spelling spelling = {file->name};
        for (int n = 1; n < known->count; n++) {
            spelling_offer(&spelling, known->items[n]);
        }
        problems_warn(problems, file->path, "nothing uses this file%s%s",
                      spelling.best ? "; the nearest name in use is " : "",
                      spelling.best ? spelling.best : "");
    }
    for (int i = 0; i < assets->strays.count; i++) {
        problems_warn(problems, assets->strays.items[i],
                      "nothing uses this file; assets go in images/, sounds/, music/, data/, text/ "
                      "and fonts/");
    }
}
