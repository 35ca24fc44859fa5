#include "profile/store.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"

enum { SIZE_LIMIT = 4 * MEBIBYTE, LOCK_WAIT_MS = 2000 };

/* The file itself, or its ".bak". */
typedef struct {
    enum { COPY_GOOD, COPY_MISSING, COPY_DAMAGED, COPY_NEWER, COPY_UNREADABLE } state;
    const char *path;
    const char *damage; /* What is wrong with a damaged one. */
} Copy;

static const char *store_path(const Store *store, const char *suffix, Arena *arena)
{
    return path_join(arena, store->folder, arena_format(arena, "%s%s", store->name, suffix));
}

int store_lock(const char *folder, Problems *problems)
{
    Arena scratch = {0};
    Problems ignored = {0}; /* If the folder is no good, writing will say so. */
    int handle = folder && folder_make(folder, &ignored)
                     ? file_lock(path_join(&scratch, folder, ".lock"), LOCK_WAIT_MS)
                     : LOCK_FAILED;

    if (handle == LOCK_BUSY) {
        problems_warn(
            problems, folder,
            "another copy of the game keeps this folder locked; going on without the lock");
    }
    problems_clear(&ignored);
    arena_free(&scratch);
    return handle;
}

static bool read_tree(const Store *store, const Node *root, void *value, Arena *arena,
                      Problems *faults)
{
    memset(value, 0, store->record->size);
    if (root) {
        schema_read(store->record, root, value, arena, NULL, faults);
    }
    return faults->errors == 0;
}

static void read_defaults(const Store *store, void *value, Arena *arena)
{
    Node version = {NODE_TEXT, .path = "", .text = arena_format(arena, "%d", store->version)};
    Problems none = {0};

    read_tree(store, node_wrap(arena, "version", &version), value, arena, &none);
    problems_clear(&none);
}

static bool is_newer(const Store *store, const Node *root)
{
    const Node *node = node_get(root, "version");
    int64_t version = 0;

    return node && node->type == NODE_TEXT && text_to_whole(node->text, &version) &&
           version > store->version;
}

/* `value` is of use only if the copy is good. */
static Copy read_copy(const Store *store, const char *suffix, void *value, Arena *arena)
{
    Copy copy = {COPY_MISSING, store_path(store, suffix, arena)};
    FileInfo info = file_info(copy.path);
    Problems faults = {0};
    Bytes bytes;

    if (info.type == FILE_MISSING) {
        return copy;
    }
    bool readable = file_read(copy.path, SIZE_LIMIT, &bytes, &faults);
    const Node *root = readable ? yaml_parse(arena, copy.path, bytes, SIZE_LIMIT, &faults) : NULL;

    if (is_newer(store, root)) {
        copy.state = COPY_NEWER;
    } else if (!readable && info.size <= SIZE_LIMIT) {
        copy.state = COPY_UNREADABLE;
    } else if (read_tree(store, root, value, arena, &faults)) {
        copy.state = COPY_GOOD;
    } else {
        size_t folder_length = (size_t)(path_name(copy.path) - copy.path);
        copy.state = COPY_DAMAGED;
        copy.damage =
            arena_format(arena, "%s", faults.lines[0] + strnlen(faults.lines[0], folder_length));
    }
    free(bytes.data);
    problems_clear(&faults);
    return copy;
}

/* Gets a damaged file out of the way. Returns false, with a warning, if nothing may be written
 * at the copy's path. `outcome` ends the message about a damaged one. */
static bool make_room(Copy copy, const char *outcome, Arena *arena, Problems *problems)
{
    if (copy.state == COPY_NEWER || copy.state == COPY_UNREADABLE) {
        problems_warn(problems, copy.path,
                      "%s; it is left as it is, and nothing will be saved to it",
                      copy.state == COPY_NEWER ? "is from a newer release" : "cannot be read");
        return false;
    }
    if (copy.state != COPY_DAMAGED) {
        return true;
    }
    const char *aside = arena_format(arena, "%s.damaged", copy.path);

    for (int n = 2; file_info(aside).type != FILE_MISSING; n++) {
        aside = arena_format(arena, "%s.damaged-%d", copy.path, n);
    }
    if (!file_move(copy.path, aside)) {
        problems_warn(problems, copy.path,
                      "is damaged (%s) and cannot be set aside, so it will not be saved",
                      copy.damage);
        return false;
    }
    problems_warn(problems, copy.path, "was damaged (%s); it is kept as %s%s", copy.damage,
                  path_name(aside), outcome);
    return true;
}

void store_peek(const Store *store, void *value, Arena *arena)
{
    if (!store->folder || (read_copy(store, "", value, arena).state != COPY_GOOD &&
                           read_copy(store, ".bak", value, arena).state != COPY_GOOD)) {
        read_defaults(store, value, arena);
    }
}

StoreState store_read(const Store *store, void *value, Arena *arena, Problems *problems)
{
    if (!store->folder) {
        read_defaults(store, value, arena);
        return STORE_READ_ONLY;
    }
    Copy file = read_copy(store, "", value, arena);
    if (file.state == COPY_GOOD) {
        return STORE_READ;
    }
    Copy backup = read_copy(store, ".bak", value, arena);
    bool restored = backup.state == COPY_GOOD;

    if (!restored) {
        read_defaults(store, value, arena);
    }
    if (!make_room(
            file, restored ? ", and its last good copy is in use" : ", and the defaults are in use",
            arena, problems) ||
        !make_room(backup, "", arena, problems)) {
        return STORE_READ_ONLY;
    }
    if (restored && file.state == COPY_MISSING) {
        problems_warn(
            problems, file.path,
            "was missing, so its last good copy is in use; to start afresh, delete %s too",
            path_name(backup.path));
    }
    if (restored) {
        store_write(store, value, problems);
    }
    return restored ? STORE_READ : STORE_EMPTY;
}

/* Why the text would not load again, or NULL. */
static const char *fault_in(const Store *store, Bytes text, Arena *arena)
{
    if (text.size > SIZE_LIMIT) {
        return "it would pass the limit of 4 MiB";
    }
    Problems faults = {0};
    bool good = read_tree(store, yaml_parse(arena, store->name, text, SIZE_LIMIT, &faults),
                          arena_alloc(arena, 1, store->record->size), arena, &faults);
    const char *fault = good ? NULL : arena_format(arena, "%s", faults.lines[0]);

    problems_clear(&faults);
    return fault;
}

bool store_write(const Store *store, const void *value, Problems *problems)
{
    Arena scratch = {0};
    const char *path = store_path(store, "", &scratch);
    Bytes text = yaml_write(schema_write(store->record, value, &scratch), YAML_READABLE);
    const char *fault = fault_in(store, text, &scratch);
    bool written = !fault && file_write(path, text.data, text.size, problems);

    if (fault) {
        problems_add(problems, path, 0, "cannot be written: %s", fault);
    }
    if (written) {
        Copy backup =
            read_copy(store, ".bak", arena_alloc(&scratch, 1, store->record->size), &scratch);
        if (make_room(backup, "", &scratch, problems)) {
            file_write(backup.path, text.data, text.size, problems);
        }
    }
    free(text.data);
    arena_free(&scratch);
    return written;
}
