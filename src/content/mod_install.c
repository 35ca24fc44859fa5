#include "content/mod_install.h"

#include <string.h>

#include "content/mods.h"
#include "io/archive.h"
#include "io/zip_reader.h"

enum { ZIP_FILE_LIMIT = ZIP_SIZE_LIMIT + 32 * MEBIBYTE };

/* A name that starts with "." or "#" would be taken for clutter, and never found. */
static const char *plain_name(Arena *arena, const char *zip)
{
    const char *name = mod_name(arena, zip);

    name += strspn(name, ".#");
    return *name ? name : "mod";
}

NameClash mod_install_clash(Arena *arena, const ContentSource *source, const char *zip)
{
    const char *name = plain_name(arena, zip);
    const char *other = mods_find(arena, source, name);

    if (!other) {
        return CLASH_NONE;
    }
    if (file_same_content(zip, other, ZIP_FILE_LIMIT)) {
        return CLASH_SAME;
    }
    return archive_is_zip(other) && mods_find(arena, &(ContentSource){.user = source->user}, name)
               ? CLASH_ZIP
               : CLASH_FOLDER;
}

static const char *path_for(Arena *arena, const ContentSource *source, const char *name)
{
    return path_join(arena, source->user, arena_format(arena, "mods/%s.zip", name));
}

static const char *free_name(Arena *arena, const ContentSource *source, const char *wanted)
{
    const char *name = wanted;

    for (int number = 2; mods_find(arena, source, name) ||
                         file_info(path_for(arena, source, name)).type != FILE_MISSING;
         number++) {
        name = arena_format(arena, "%s-%d", wanted, number);
    }
    return name;
}

const char *mod_install(Arena *arena, const ContentSource *source, const char *zip, bool replace,
                        Problems *problems)
{
    const char *name = plain_name(arena, zip);
    NameClash clash = mod_install_clash(arena, source, zip);

    if (clash == CLASH_SAME) {
        return mod_name(arena, mods_find(arena, source, name));
    }
    if (!source->user) {
        problems_add(problems, zip, 0, "cannot be installed, as there is no user's folder");
        return NULL;
    }
    const char *path = replace && clash == CLASH_ZIP
                           ? mods_find(arena, source, name)
                           : path_for(arena, source, free_name(arena, source, name));

    archive_close_all();
    return folder_make(path_folder(arena, path), problems) &&
                   file_copy(zip, path, ZIP_FILE_LIMIT, problems)
               ? mod_name(arena, path)
               : NULL;
}
