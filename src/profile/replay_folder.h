/* The user's replays/. A replay that cannot be written now waits in memory for the next try. */
#ifndef PROFILE_REPLAY_FOLDER_H
#define PROFILE_REPLAY_FOLDER_H

#include "game/defs.h"
#include "io/file.h"

enum { REPLAY_NAME_SIZE = 2 * TITLE_SIZE };

#define LAST_REPLAY "last.replay"

typedef struct {
    char name[REPLAY_NAME_SIZE];
    Bytes bytes;
} UnsavedReplay;

/* A zeroed one is empty. */
typedef struct {
    UnsavedReplay *items;
    int count;
} UnsavedReplays;

/* A file in replays/, or with "" that folder. Any folders in `name` are dropped. */
const char *replay_folder_path(Arena *arena, const char *user, const char *name);

/* Copies the bytes. They replace any unsaved replay of that name. */
void replay_folder_put(UnsavedReplays *unsaved, const char *name, Bytes bytes);

/* Writes the unsaved replays, and keeps those that fail. With no `user` folder, drops them. */
void replay_folder_flush(UnsavedReplays *unsaved, const char *user, Problems *problems);

/* Deletes a replay, saved or not. A name that is no replay's is left alone. */
void replay_folder_remove(UnsavedReplays *unsaved, const char *user, const char *name);

void replay_folder_free(UnsavedReplays *unsaved);

#endif
