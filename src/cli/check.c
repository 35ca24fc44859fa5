/* warpmag check: loads everything, and reports every problem. */
#include <stdio.h>

#include "cli/commands.h"
#include "content/mods.h"

bool command_check(const Options *options, const Recipe *recipe, Problems *problems)
{
    Content *content = content_load(recipe, problems);
    Arena scratch = {0};
    Assets assets;

    (void)options;
    /* The files are scanned apart from the content, so that bad data hides no bad picture. */
    assets_scan(&assets, mods_search_path(&scratch, recipe, NULL, problems), problems);
    media_check(&assets, 0, problems);
    if (content) {
        content_warn_unused(content, problems);
    }
    if (problems->errors == 0) {
        printf("%d files checked: no errors, %d warnings\n", assets.count, problems->count);
    }
    assets_free(&assets);
    arena_free(&scratch);
    content_free(content);
    return true;
}
