/* warpmag check: loads everything, and reports every problem. */
#include <stdio.h>

#include "cli/commands.h"
#include "content/media_hints.h"
#include "content/mods.h"

/* This makes its own index, so that broken images are reported even if the data does not load. */
static int check_files(Names roots, int first_root, bool decode, Problems *problems)
{
    Assets assets;

    assets_scan(&assets, roots, problems);
    if (decode) {
        media_check(&assets, first_root, problems);
    }
    int count = assets.count;
    assets_free(&assets);
    return count;
}

bool command_check(const Options *options, const Recipe *recipe, Problems *problems)
{
    Content *content = content_load(recipe, problems);
    Arena scratch = {0};
    Names roots = mods_search_path(&scratch, recipe, NULL, problems);
    bool within_limits =
        !content || media_check_limits(&content->assets, content->media.names,
                                       content_media_hints(content, &scratch), problems);
    int files = check_files(roots, 1, within_limits, problems);

    (void)options;
    /* Decoding the stock files takes a second, so skip it if a mod is refused anyway. */
    if (roots.count == 1 || problems->errors == 0) {
        check_files((Names){roots.items, 1}, 0, within_limits, problems);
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
