#include "cli/load.h"

#include "content/language_tags.h"
#include "content/media_hints.h"
#include "content/mods.h"

/* The stock files are left to `check`, so that a run with no mod starts at once. */
static void check_mod_media(const Content *content, Problems *problems)
{
    Arena scratch = {0};

    if (content->assets.roots.count > 1 &&
        media_check_limits(&content->assets, content->media.names,
                           content_media_hints(content, &scratch), problems)) {
        media_check(&content->assets, 1, problems);
    }
    arena_free(&scratch);
}

static bool use_language(Content *content, const Options *options, Problems *problems)
{
    const char *tag = *options->language
                          ? language_require(content->languages, options->language, problems)
                          : ENGLISH_TAG;

    if (tag) {
        content_use_language(content, tag, problems);
    }
    return tag != NULL;
}

LoadedRun load_run(const Options *options, const ContentSource *source, Problems *problems)
{
    LoadedRun loaded = {content_load(source, problems), .usage_right = true};

    if (loaded.content) {
        check_mod_media(loaded.content, problems);
    }
    if (loaded.content && problems->errors == 0) {
        const Defs *defs = &loaded.content->defs;
        loaded.usage_right =
            use_language(loaded.content, options, problems) &&
            range_check(&source->range, defs, problems) &&
            setup_resolve(defs, &options->request, &loaded.setup, "warpmag", problems);
    }
    if (problems->errors > 0) {
        content_free(loaded.content);
        loaded.content = NULL;
    }
    return loaded;
}

Replay *load_replay(const Options *options, const ContentSource *source, Problems *problems)
{
    Arena scratch = {0};

    mods_search_path(&scratch, source, NULL, problems); /* A replay passes over a wrong --mod. */
    arena_free(&scratch);
    Replay *replay =
        problems->errors == 0 ? replay_load(options->arguments.items[0], source, problems) : NULL;

    if (!replay) {
        return NULL;
    }
    run_keep_whole(replay->run);
    if (!use_language(replay->content, options, problems) || !replay_verify(replay, problems)) {
        replay_free(replay);
        return NULL;
    }
    return replay;
}

bool check_destination(const char *path, Problems *problems)
{
    Arena scratch = {0};
    bool has_folder = file_info(path_folder(&scratch, path)).type == FILE_FOLDER;
    bool good = has_folder && file_info(path).type != FILE_FOLDER;

    if (!good) {
        problems_add(problems, path, 0, "cannot be written: %s",
                     has_folder ? "it is a folder" : "its folder does not exist");
    }
    arena_free(&scratch);
    return good;
}
