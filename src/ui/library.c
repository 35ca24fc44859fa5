#include "ui/library.h"

#include "content/mods.h"

static Content *try_quietly(const Recipe *recipe, Names mods)
{
    Recipe changed = *recipe;
    Problems ignored = {0};

    changed.mods = mods;
    Content *content = content_load(&changed, &ignored);
    problems_clear(&ignored);
    return content;
}

/* Takes each mod in turn, if it works with those taken before it. */
static Content *load_good_mods(const Recipe *recipe)
{
    Arena scratch = {0};
    Names good = {arena_alloc(&scratch, (size_t)recipe->mods.count, sizeof(char *))};
    Content *content = try_quietly(recipe, good);

    for (int i = 0; i < recipe->mods.count; i++) {
        good.items[good.count] = recipe->mods.items[i];
        Content *better = try_quietly(recipe, (Names){good.items, good.count + 1});
        if (better) {
            content_free(content);
            content = better;
            good.count++;
        }
    }
    arena_free(&scratch);
    return content;
}

static void adopt(Library *library, Content *content)
{
    content_free(library->previous);
    library->previous = library->content;
    library->content = content;
}

const char *library_mod_of_mode(const Library *library, const char *mode)
{
    const ModeDef *def = defs_mode(&library->content->defs, mode);

    return def && def->mod[0] ? def->mod : NULL;
}

bool library_load(Library *library, const Recipe *recipe)
{
    Arena scratch = {0};

    problems_clear(&library->problems);
    Content *content = content_load(recipe, &library->problems);
    content = content ? content : load_good_mods(recipe);
    if (content) {
        adopt(library, content);
        assets_free(&library->assets);
        assets_scan(&library->assets,
                    mods_search_path(&scratch, recipe, library_mod_of_mode(library, recipe->mode),
                                     &library->problems),
                    &library->problems);
    }
    arena_free(&scratch);
    return content != NULL;
}

bool library_reload(Library *library, const Recipe *recipe)
{
    Arena scratch = {0};
    Recipe found = *recipe;

    problems_clear(&library->problems);
    /* The same folders, so that one that has vanished can come back. */
    assets_rescan(&library->assets, &library->problems);

    /* A mod that is not installed is reported, but must not hold up edits to the others. */
    Names roots = mods_search_path(&scratch, recipe, NULL, &library->problems);
    found.mods = (Names){roots.items + 1, roots.count - 1};
    Content *content = content_load(&found, &library->problems);
    if (content) {
        adopt(library, content);
    }
    arena_free(&scratch);
    return content != NULL;
}

void library_free(Library *library)
{
    content_free(library->content);
    content_free(library->previous);
    assets_free(&library->assets);
    problems_clear(&library->problems);
}
