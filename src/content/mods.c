#include "content/mods.h"

#include <string.h>
#include <strings.h>

#include "io/text.h"

/* The folders of all installed mods, the user's first. */
static Names installed_folders(Arena *arena, const ContentSource *source)
{
    const char *homes[] = {source->user, source->stock};
    Names folders = {0};

    for (int i = 0; i < COUNT_OF(homes); i++) {
        const char *home = homes[i] ? path_join(arena, homes[i], "mods") : NULL;
        Names names = home ? folder_list(arena, home) : (Names){0};
        for (int n = 0; n < names.count; n++) {
            const char *folder = path_join(arena, home, names.items[n]);
            if (file_info(folder).type == FILE_FOLDER) {
                names_add(arena, &folders, folder);
            }
        }
    }
    return folders;
}

static const char *folder_named(Names folders, const char *name)
{
    for (int i = 0; i < folders.count; i++) {
        if (strcasecmp(path_name(folders.items[i]), name) == 0) {
            return folders.items[i];
        }
    }
    return NULL;
}

const char *mods_find(Arena *arena, const ContentSource *source, const char *name)
{
    return folder_named(installed_folders(arena, source), name);
}

const char *mod_name(Arena *arena, const char *folder)
{
    while (!*path_name(folder) && strlen(folder) > 1) {
        folder = arena_text(arena, folder, strlen(folder) - 1);
    }
    /* A link keeps its own name, by which it is installed; only "." and ".." are looked up. */
    const char *name = path_name(folder);
    const char *real = strspn(name, ".") == strlen(name) ? path_resolve(arena, folder) : NULL;

    return real ? path_name(real) : name;
}

Names mods_installed(Arena *arena, const ContentSource *source)
{
    Names folders = installed_folders(arena, source);
    Names names = {0};

    for (int i = 0; i < folders.count; i++) {
        const char *name = path_name(folders.items[i]);
        if (folder_named(folders, name) == folders.items[i]) {
            names_add(arena, &names, name);
        }
    }
    return names;
}

static void add_installed(Arena *arena, Names *roots, const ContentSource *source, const char *name,
                          Problems *problems)
{
    const char *folder = mods_find(arena, source, name);

    if (folder) {
        names_add(arena, roots, folder);
        return;
    }
    Names known = mods_installed(arena, source);
    Spelling spelling = {name};
    for (int i = 0; i < known.count; i++) {
        spelling_offer(&spelling, known.items[i]);
    }
    problems_add(problems, name, 0,
                 "there is no such mod: it is no folder, and none of that name is installed%s",
                 spelling_suggestion(arena, &spelling));
}

Names mods_search_path(Arena *arena, const ContentSource *source, const char *mode_mod,
                       Problems *problems)
{
    Names roots = {0};

    if (!source->stock) {
        return roots;
    }
    names_add(arena, &roots, source->stock);
    if (mode_mod) {
        add_installed(arena, &roots, source, mode_mod, problems);
    }
    for (int i = 0; i < source->mods.count; i++) {
        const char *folder = path_trim(arena, source->mods.items[i]);
        if (file_info(folder).type == FILE_FOLDER) {
            names_add(arena, &roots, folder);
        } else {
            add_installed(arena, &roots, source, source->mods.items[i], problems);
        }
    }
    return roots;
}
