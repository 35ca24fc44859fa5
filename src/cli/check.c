/* warpmag check: loads everything, and reports every problem. */
#include <stdio.h>

#include "cli/commands.h"
#include "content/mods.h"

/* The files are scanned apart from the content, so that bad data hides no bad picture. */
static int check_media(Names roots, int first_root, Problems *problems)
{
    Assets assets;

    assets_scan(&assets, roots, problems);
    media_check(&assets, first_root, problems);
    int count = assets.count;
    assets_free(&assets);
    return count;
}

bool command_check(const Options *options, const Recipe *recipe, Problems *problems)
{
    Content *content = content_load(recipe, problems);
    Arena scratch = {0};
    Names roots = mods_search_path(&scratch, recipe, NULL, problems);
    int files = check_media(roots, 1, problems);

    (void)options;
    /* Decoding the stock files takes a second, which a refused mod should not wait for. */
    if (roots.count == 1 || problems->errors == 0) {
        check_media((Names){roots.items, 1}, 0, problems);
    }
    if (content) {
        content_warn_unused(content, problems);
    }
    if (problems->errors == 0) {
        printf("%d files checked: no errors, %d warnings\n", files, problems->count);
    }
    arena_free(&scratch);
    content_free(content);
    return true;
}
