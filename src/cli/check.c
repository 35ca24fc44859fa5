/* warpmag check: loads everything, and reports every problem. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/glyphs.h"
#include "content/language_check.h"
#include "content/lint.h"
#include "content/media_hints.h"
#include "content/mods.h"
#include "content/script/faults.h"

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

static bool is_within_limits(const Content *content, Problems *problems)
{
    Arena scratch = {0};
    bool within = media_check_limits(&content->assets, content->media.names,
                                     content_media_hints(content, &scratch), problems);

    arena_free(&scratch);
    return within;
}

/* A mode that brings a mod is played with other content, which must be good too. */
static void check_modes(const Defs *defs, ContentSource source, Problems *problems)
{
    Arena scratch = {0};
    Names checked = {0};

    FOR_EACH_ITEM (ModeDef, mode, defs->modes.items, defs->modes.count) {
        if (!mode->mod[0] || names_hold(checked, mode->mod)) {
            continue;
        }
        names_add(&scratch, &checked, mode->mod);
        source.mode = mode->name;
        Content *content = content_load(&source, problems);
        if (content) {
            content_lint(content, problems);
            check_files(content->assets.roots, 1, is_within_limits(content, problems), problems);
        }
        content_free(content);
    }
    arena_free(&scratch);
}

bool command_check(const Options *options, const ContentSource *source, Problems *problems)
{
    Content *content = content_load(source, problems);
    Arena scratch = {0};
    Names roots = mods_search_path(&scratch, source, NULL, problems);
    bool within_limits = !content || is_within_limits(content, problems);
    int files = check_files(roots, 1, within_limits, problems);

    /* Decoding the stock files takes a second, so skip it for `pack`, or if a mod is refused. */
    if (options->command == COMMAND_CHECK && (roots.count == 1 || problems->errors == 0)) {
        check_files((Names){roots.items, 1}, 0, within_limits, problems);
    }
    if (content) {
        content_lint(content, problems);
        scripts_try(&content->defs, problems);
        content_warn_unused(content, problems);
        glyphs_warn_missing(content, problems);
    }
    if (content && problems->errors == 0) {
        check_modes(&content->defs, *source, problems);
    }
    if (content) { /* Last, as it may fill the list. */
        languages_check(content, source, problems);
    }
    if (problems->errors == 0) {
        printf("%d files checked: no errors, %d warning%s\n", files, problems->count,
               problems->count == 1 ? "" : "s");
    }
    arena_free(&scratch);
    content_free(content);
    return true;
}
