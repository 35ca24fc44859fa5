#include "ui/live_content.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/language_tags.h"
#include "content/lint.h"
#include "content/mods.h"
#include "game/revision.h"
#include "io/text.h"

/* The wanted language may be a mod's, which is now off. */
static Names wishes(const LiveContent *live, Arena *arena)
{
    Names tags = {0};

    names_add(arena, &tags, live->language);
    for (int i = 0; i < live->system_languages.count; i++) {
        names_add(arena, &tags, live->system_languages.items[i]);
    }
    return tags;
}

ContentSource live_content_source(const LiveContent *live, Arena *arena)
{
    ContentSource source = {live->base->stock, live->base->user, .mode = live->mode,
                            .range = live->range, .languages = wishes(live, arena)};

    for (int i = 0; i < live->menu_mods->count; i++) {
        names_add(arena, &source.mods, live->menu_mods->items[i]);
    }
    for (int i = 0; i < live->base->mods.count; i++) {
        names_add(arena, &source.mods, live->base->mods.items[i]);
    }
    return source;
}

void live_content_set_range(LiveContent *live, Range range)
{
    size_t size = range.pattern ? strlen(range.pattern) + 1 : 0;
    char *text = range.pattern ? memcpy(memory_new(size, 1), range.pattern, size) : NULL;

    free(live->range_text);
    live->range = range;
    live->range.pattern = live->range_text = text;
}

static uint64_t range_stamp(const LiveContent *live)
{
    return range_has_file(&live->range) ? file_info(live->range.pattern).stamp : 0;
}

bool live_content_range_is_stale(const LiveContent *live)
{
    return range_stamp(live) != live->range_stamp;
}

static Content *try_quietly(const ContentSource *source, Names mods)
{
    ContentSource changed = *source;
    Problems ignored = {0};

    changed.mods = mods;
    Content *content = content_load(&changed, &ignored);
    problems_clear(&ignored);
    return content;
}

/* All the mods; failing that, each in turn that works with those taken before it. */
static Content *load_good_mods(const ContentSource *source)
{
    Arena scratch = {0};
    Names good = {arena_alloc(&scratch, (size_t)source->mods.count, sizeof(char *))};
    Content *content = try_quietly(source, source->mods);

    if (content) {
        arena_free(&scratch);
        return content;
    }
    content = try_quietly(source, good);

    for (int i = 0; i < source->mods.count; i++) {
        good.items[good.count] = source->mods.items[i];
        Content *better = try_quietly(source, (Names){good.items, good.count + 1});
        if (better) {
            content_free(content);
            content = better;
            good.count++;
        }
    }
    arena_free(&scratch);
    return content;
}

static void adopt(LiveContent *live, Content *content)
{
    content_free(live->previous);
    live->previous = live->content;
    live->content = content;
}

/* Warnings alone are no reason to cover the game until they are mended. */
static void finish_load(LiveContent *live, bool loaded)
{
    problems_clear(&live->warnings);
    if (live->problems.errors == 0) {
        live->warnings = live->problems;
        live->problems = (Problems){0};
    }
    /* A range leaves the waves idle. */
    if (loaded && live->content->assets.roots.count > 1 && !live->range.pattern) {
        content_warn_unused(live->content, &live->warnings);
        content_lint(live->content, &live->warnings);
    }
    live->version++;
    live->loads++;
    live->table_count = 0;
}

/* The mod that a mode brings with it, or NULL. */
static const char *mod_of_mode(const LiveContent *live, const char *mode)
{
    const ModeDef *def = defs_mode(&live->content->defs, mode);

    return def && def->mod[0] ? def->mod : NULL;
}

bool live_content_load(LiveContent *live)
{
    Arena scratch = {0};
    ContentSource source = live_content_source(live, &scratch);

    problems_clear(&live->problems);
    live->range_stamp = range_stamp(live);
    Content *content = content_load(&source, &live->problems);

    content = content ? content : load_good_mods(&source);
    if (!content && source.range.pattern) { /* The field waits, empty, for the file to be mended. */
        source.range.pattern = "";
        content = load_good_mods(&source);
    }
    if (content) {
        adopt(live, content);
        assets_free(&live->assets);
        assets_scan(
            &live->assets,
            mods_search_path(&scratch, &source, mod_of_mode(live, live->mode), &live->problems),
            &live->problems);
    }
    finish_load(live, content != NULL);
    arena_free(&scratch);
    return content != NULL;
}

bool live_content_reload(LiveContent *live)
{
    Arena scratch = {0};
    ContentSource source = live_content_source(live, &scratch);

    problems_clear(&live->problems);
    live->range_stamp = range_stamp(live);
    /* The same folders, so that one that has vanished can come back. */
    assets_rescan(&live->assets, &live->problems);
    if (live->replay) {
        assets_rescan(&live->replay->assets, &live->problems);
    }

    /* A mod that is not installed is reported, but must not hold up edits to the others. */
    Names roots = mods_search_path(&scratch, &source, NULL, &live->problems);
    source.mods = (Names){roots.items + 1, roots.count - 1};
    Content *content = content_load(&source, &live->problems);

    if (content) {
        adopt(live, content);
    }
    finish_load(live, content != NULL);
    arena_free(&scratch);
    return content != NULL;
}

static bool is_loaded_for(const LiveContent *live, const char *mode)
{
    return strcasecmp(live->mode, mode) == 0 ||
           (!mod_of_mode(live, live->mode) && !mod_of_mode(live, mode));
}

void live_content_use_mode(LiveContent *live, const char *mode)
{
    bool loaded = is_loaded_for(live, mode);

    text_copy(live->mode, sizeof live->mode, mode);
    if (!loaded) {
        live_content_load(live);
    }
}

static void translate(const LiveContent *live, Content *content, Problems *problems)
{
    Arena scratch = {0};

    content_use_language(content, language_choose(content->languages, wishes(live, &scratch)),
                         problems);
    arena_free(&scratch);
}

void live_content_use_language(LiveContent *live, const char *tag)
{
    text_copy(live->language, sizeof live->language, tag);
    translate(live, live->content, &live->warnings);
    if (live->replay) {
        translate(live, live->replay, &live->warnings);
    }
}

void live_content_show_preview(LiveContent *live, const char *path)
{
    if (path || assets_find(&live->assets, ASSET_IMAGE, PREVIEW_IMAGE)) {
        assets_put_image(&live->assets, PREVIEW_IMAGE, path);
        live->version++;
    }
}

void live_content_show_replay(LiveContent *live, Content *replay)
{
    if (replay) {
        Problems ignored = {0}; /* The game's own content has reported them. */

        translate(live, replay, &ignored);
        problems_clear(&ignored);
    }
    live->replay = replay;
    live->version++;
}

const Content *live_content_shown(const LiveContent *live)
{
    return live->replay ? live->replay : live->content;
}

const Assets *live_content_shown_assets(const LiveContent *live)
{
    return live->replay ? &live->replay->assets : &live->assets;
}

/* Of all that decides a result in a mode: its data, its ships, and the rules. 0 if there is no such
 * mode. */
static Hash rules_of(const Content *content, const char *mode)
{
    const ModeDef *def = content ? defs_mode(&content->defs, mode) : NULL;

    if (!def) {
        return 0;
    }
    Hash rules = hash_number(def->fingerprint, REVISION_LATEST);

    for (int i = 0; !def->one_ship && i < content->defs.ships.count; i++) {
        rules = hash_number(rules, (int64_t)content->defs.ships.items[i].fingerprint);
    }
    return rules;
}

static Hash rules_of_new(Content *content, const char *mode)
{
    Hash rules = rules_of(content, mode);

    content_free(content);
    return rules;
}

static ScoreTable work_out_table(const LiveContent *live, const char *mode)
{
    Arena scratch = {0};
    ContentSource source = live_content_source(live, &scratch);
    bool loaded = is_loaded_for(live, mode);
    ScoreTable table = {0};

    source.mode = mode;
    Hash played =
        loaded ? rules_of(live->content, mode) : rules_of_new(load_good_mods(&source), mode);

    /* No file can say that it is stock: the stock files are loaded alone, and compared. */
    bool stock =
        (loaded && live->content->assets.roots.count == 1) ||
        played == rules_of_new(
                      try_quietly(&(ContentSource){source.stock, .mode = mode}, (Names){0}), mode);

    text_copy(table.mode, sizeof table.mode, mode);
    snprintf(stock ? table.tuning : table.rules, NAME_SIZE, "%016" PRIx64, played);
    arena_free(&scratch);
    return table;
}

ScoreTable live_content_score_table(LiveContent *live, const char *mode)
{
    for (int i = 0; i < int_min(live->table_count, KNOWN_TABLES); i++) {
        if (strcmp(live->tables[i].mode, mode) == 0) {
            return live->tables[i];
        }
    }
    return live->tables[live->table_count++ % KNOWN_TABLES] = work_out_table(live, mode);
}

void live_content_free(LiveContent *live)
{
    free(live->range_text);
    content_free(live->content);
    content_free(live->previous);
    assets_free(&live->assets);
    problems_clear(&live->problems);
    problems_clear(&live->warnings);
}
