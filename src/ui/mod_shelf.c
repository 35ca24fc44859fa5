#include "ui/mod_shelf.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "content/lint.h"
#include "content/mods.h"
#include "io/archive.h"
#include "io/mod_folder.h"
#include "io/sniff.h"

static ShelvedMod *add(ModShelf *shelf, const char *name, const char *path)
{
    Arena *arena = &shelf->arena;
    Arena scratch = {0};
    Problems ignored = {0}; /* They are found again when it is examined. */

    shelf->mods = arena_append(arena, shelf->mods, shelf->count, sizeof(ShelvedMod));
    ShelvedMod *mod = &shelf->mods[shelf->count++];

    *mod = (ShelvedMod){arena_format(arena, "%s", name), path};
    mod_info_read(&mod->info, arena, path ? mod_folder(&scratch, path, &ignored) : NULL, &ignored);
    mod->title =
        arena_format(arena, "%s", mod->info.title[0] ? mod->info.title : mod_name(&scratch, name));
    archive_close_all(); /* There may be more zips than a program can keep open. */
    problems_clear(&ignored);
    arena_free(&scratch);
    return mod;
}

static void add_unless_listed(ModShelf *shelf, const char *name, bool by_flag)
{
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->mods[i].by_flag == by_flag && strcmp(shelf->mods[i].name, name) == 0) {
            return;
        }
    }
    add(shelf, name, mods_locate(&shelf->arena, shelf->live->base, name))->by_flag = by_flag;
}

void mod_shelf_add_those_in_use(ModShelf *shelf)
{
    const LiveContent *live = shelf->live;

    for (int i = 0; i < live->menu_mods->count; i++) {
        add_unless_listed(shelf, live->menu_mods->items[i], false);
    }
    for (int i = 0; i < live->base->mods.count; i++) {
        add_unless_listed(shelf, live->base->mods.items[i], true);
    }
}

/* An archive of another kind is listed too, so that the menu can say what to do with it. */
static void add_other_archives(ModShelf *shelf, const char *folder)
{
    Names names = folder_list(&shelf->arena, folder);

    for (int i = 0; i < names.count; i++) {
        const char *path = path_join(&shelf->arena, folder, names.items[i]);

        if (path_has_extension(path, "rar 7z tar gz") && !mod_exists(path)) {
            add(shelf, path, NULL);
        }
    }
}

static int compare_titles(const void *left, const void *right)
{
    const ShelvedMod *a = left;
    const ShelvedMod *b = right;
    int order = strcasecmp(a->title, b->title);

    return order != 0 ? order : strcmp(a->name, b->name);
}

void mod_shelf_fill(ModShelf *shelf)
{
    const ContentSource *base = shelf->live->base;
    Names names = mods_installed(&shelf->arena, base);

    for (int i = 0; i < names.count; i++) {
        Arena scratch = {0};
        const char *path = mods_find(&scratch, base, names.items[i]);

        if (path &&
            add(shelf, names.items[i], arena_format(&shelf->arena, "%s", path))->info.hidden) {
            shelf->count--;
        }
        arena_free(&scratch);
    }
    if (base->user) {
        add_other_archives(shelf, path_join(&shelf->arena, base->user, "mods"));
    }
    if (shelf->count > 0) {
        qsort(shelf->mods, (size_t)shelf->count, sizeof(ShelvedMod), compare_titles);
    }
    mod_shelf_add_those_in_use(shelf);
}

/* Only the files' headers are read, which finds most faults. Large files are left for play. */
static void check_headers(const Assets *assets, Problems *problems)
{
    enum { LARGEST_FILE = 8 * MEBIBYTE };

    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        Bytes bytes;

        if (file->root == 0 || (int)file->kind >= MEDIA_KINDS ||
            file_info(file->path).size > LARGEST_FILE ||
            !file_read(file->path, LARGEST_FILE, &bytes, problems)) {
            continue;
        }
        FileHeader header = file->kind == ASSET_IMAGE ? sniff_image(bytes) : sniff_sound(bytes);

        if (!header.format || header.cut_short || !image_header_fits(header)) {
            problems_add(problems, file->path, 0, "is %s; save it again as %s",
                         !header.format     ? "not of a kind that the game reads"
                         : header.cut_short ? "cut short"
                                            : "too large",
                         file->kind == ASSET_IMAGE ? "a PNG of at most 4096 x 4096" : "WAV or Ogg");
        }
        free(bytes.data);
    }
}

/* A line of a mod's own, without the way to the mod. */
static const char *shorten(const char *line, const char *path)
{
    size_t length = path ? strlen(path) : 0;

    return length > 0 && strncmp(line, path, length) == 0 && strchr("/:", line[length])
               ? line + length + strspn(line + length, "/: ")
               : line;
}

void mod_shelf_examine(ModShelf *shelf, ShelvedMod *mod)
{
    const ContentSource *base = shelf->live->base;
    const char *wanted = mod->path ? mod->path : mod->name;
    int root = mod_shelf_root(shelf, mod);
    Problems problems = {0};

    if (mod->examined) {
        return;
    }
    Content *content =
        content_load(&(ContentSource){base->stock, base->user, {&wanted, 1}}, &problems);

    if (content) {
        check_headers(&content->assets, &problems);
        content_lint(content, &problems);
        content_warn_unused(content, &problems);
    } else if (root > 0) { /* It works with the mods beneath it, though it does not name them. */
        problems_clear(&problems);
    }
    for (int i = 0; i < int_min(problems.count, SHELF_PROBLEMS); i++) {
        mod->problems[i] = arena_format(&shelf->arena, "%s", shorten(problems.lines[i], wanted));
    }
    mod->examined = true;
    mod->errors = problems.errors;
    mod->problem_count = problems.count;
    mod->preview_size =
        mod->info.preview_path ? sniff_image_size(mod->info.preview_path) : (ImageSize){0};
    content_free(content);
    problems_clear(&problems);
}

int mod_shelf_root(const ModShelf *shelf, const ShelvedMod *mod)
{
    Names roots = shelf->live->content->assets.roots;
    int root = mod->path ? roots.count - 1 : 0;

    while (root > 0 && strcmp(roots.items[root], mod->path) != 0) {
        root--;
    }
    return root;
}

void mod_shelf_empty(ModShelf *shelf)
{
    arena_free(&shelf->arena);
    *shelf = (ModShelf){shelf->live};
    archive_close_all();
}
