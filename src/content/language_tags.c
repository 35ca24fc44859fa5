#include "content/language_tags.h"

#include <string.h>

#include "base/table.h"
#include "io/text.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define HYPHENS "-_"

static bool ends_part(char letter)
{
    return strchr(HYPHENS, letter) != NULL; /* The terminator does too. */
}

bool language_reads(const AssetFile *file)
{
    size_t letters = strspn(file->name, LETTERS);
    size_t length = strspn(file->name, LETTERS HYPHENS "0123456789");

    return file->kind == ASSET_TEXT && (letters == 2 || letters == 3) &&
           ends_part(file->name[letters]) && !file->name[length] && length < NAME_SIZE &&
           path_has_extension(file->path, "yaml yml");
}

bool language_covers(const char *language, const char *tag)
{
    for (; *language; language++, tag++) {
        if (*language != *tag && !(*tag && ends_part(*language) && ends_part(*tag))) {
            return false;
        }
    }
    return ends_part(*tag);
}

Names language_tags(Arena *arena, const Assets *assets)
{
    Names tags = {0};

    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        if (language_reads(file) && !names_hold(tags, file->name)) {
            names_add(arena, &tags, file->name);
        }
    }
    return tags;
}

static const char *nearest(Names tags, const char *wish)
{
    char tag[NAME_SIZE];
    const char *best = NULL;

    text_copy(tag, sizeof tag, wish);
    text_lower(tag)[strcspn(tag, ".@")] = '\0';
    for (int i = 0; i < tags.count; i++) { /* A variety comes after its language. */
        best = language_covers(tags.items[i], tag) ? tags.items[i] : best;
    }
    tag[strcspn(tag, HYPHENS)] = '\0';
    for (int i = 0; i < tags.count && !best; i++) {
        best = language_covers(tag, tags.items[i]) ? tags.items[i] : NULL;
    }
    return best;
}

const char *language_choose(Names tags, Names wishes)
{
    const char *chosen = NULL;

    for (int i = 0; i < wishes.count && !chosen; i++) {
        chosen = nearest(tags, wishes.items[i]);
    }
    return chosen;
}

const char *language_require(Names tags, const char *tag, Problems *problems)
{
    const char *chosen = language_choose(tags, (Names){&tag, 1});

    if (!chosen) {
        problems_add(problems, "warpmag", 0,
                     "there is no language '%s'; `warpmag list languages` names them", tag);
    }
    return chosen;
}
