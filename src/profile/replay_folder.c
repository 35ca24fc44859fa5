#include "profile/replay_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/text.h"

const char *replay_folder_path(Arena *arena, const char *user, const char *name)
{
    const char *replays = path_join(arena, user, "replays");

    return *name ? path_join(arena, replays, path_name(name)) : replays;
}

static void drop(UnsavedReplays *unsaved, int index)
{
    free(unsaved->items[index].bytes.data);
    unsaved->items[index] = unsaved->items[--unsaved->count];
}

static void drop_named(UnsavedReplays *unsaved, const char *name)
{
    for (int i = unsaved->count - 1; i >= 0; i--) {
        if (strcmp(unsaved->items[i].name, name) == 0) {
            drop(unsaved, i);
        }
    }
}

void replay_folder_put(UnsavedReplays *unsaved, const char *name, Bytes bytes)
{
    drop_named(unsaved, name);
    unsaved->items =
        memory_resize(unsaved->items, (size_t)(unsaved->count + 1) * sizeof(UnsavedReplay));
    unsaved->items[unsaved->count].bytes =
        (Bytes){memcpy(memory_new(bytes.size, 1), bytes.data, bytes.size), bytes.size};
    text_copy(unsaved->items[unsaved->count++].name, REPLAY_NAME_SIZE, name);
}

void replay_folder_flush(UnsavedReplays *unsaved, const char *user, Problems *problems)
{
    Arena scratch = {0};

    for (int i = unsaved->count - 1; i >= 0; i--) {
        const UnsavedReplay *replay = &unsaved->items[i];
        if (!user || (folder_make(replay_folder_path(&scratch, user, ""), problems) &&
                      file_write(replay_folder_path(&scratch, user, replay->name),
                                 replay->bytes.data, replay->bytes.size, problems))) {
            drop(unsaved, i);
        }
    }
    arena_free(&scratch);
}

void replay_folder_remove(UnsavedReplays *unsaved, const char *user, const char *name)
{
    Arena scratch = {0};

    drop_named(unsaved, name);
    if (path_has_extension(name, "replay")) {
        remove(replay_folder_path(&scratch, user, name));
    }
    arena_free(&scratch);
}

void replay_folder_free(UnsavedReplays *unsaved)
{
    replay_folder_flush(unsaved, NULL, NULL);
    free(unsaved->items);
    *unsaved = (UnsavedReplays){0};
}
