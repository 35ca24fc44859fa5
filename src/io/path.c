#include "io/path.h"

#include <string.h>
#include <strings.h>

/* Scanning the assets is mostly this, and printf would double its time. */
char *path_join(Arena *arena, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    char *path = arena_alloc(arena, length + strlen(name) + 2, 1);

    memcpy(path, folder, length + 1);
    if (*path_name(folder)) {
        path[length++] = '/';
    }
    memcpy(path + length, name, strlen(name) + 1);
    return path;
}

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS));) {
        path = separator + 1;
    }
    return path;
}

char *path_folder(Arena *arena, const char *path)
{
    size_t length = (size_t)(path_name(path) - path);

    return length == 0 ? arena_text(arena, ".", 1)
                       : arena_text(arena, path, length > 1 ? length - 1 : 1);
}

char *path_trim(Arena *arena, const char *path)
{
    size_t length = strlen(path);

    while (length > 1 && strchr(PATH_SEPARATORS, path[length - 1]) && path[length - 2] != ':') {
        length--;
    }
    return arena_text(arena, path, length);
}

bool path_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(path_name(path), '.');

    while (dot && *extensions) {
        size_t length = strcspn(extensions, " ");
        if (strlen(dot + 1) == length && strncasecmp(dot + 1, extensions, length) == 0) {
            return true;
        }
        extensions += length + (extensions[length] == ' ');
    }
    return false;
}
