#include "ui/store.h"

#include <stdlib.h>
#include <string.h>

#include "io/text.h"

static const char *store_path(const Store *store, const char *suffix, Arena *arena)
{
    return path_join(arena, store->folder, arena_format(arena, "%s%s", store->name, suffix));
}

int store_lock(const Store *store)
{
    Arena scratch = {0};
    Problems ignored = {0}; /* If the folder is no good, writing will say so. */
    int handle = store->folder && folder_make(store->folder, &ignored)
                     ? file_lock(path_join(&scratch, store->folder, ".lock"))
                     : -1;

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

static bool read_or_default(const Store *store, const char *suffix, void *value, Arena *arena)
{
    Problems faults = {0};
    bool good = store->folder &&
                read_tree(store, yaml_load(arena, store_path(store, suffix, arena), &faults), value,
                          arena, &faults);

    problems_clear(&faults);
    if (!good) {
        read_defaults(store, value, arena);
    }
    return good;
}

void store_peek(const Store *store, void *value, Arena *arena)
{
    read_or_default(store, "", value, arena);
}

static bool is_newer(const Store *store, const Node *root)
{
    const Node *node = node_get(root, "version");
    int64_t version = 0;

    return node && node->type == NODE_TEXT && text_to_whole(node->text, &version) &&
           version > store->version;
}

/* The damaged file is copied, not moved, so that a crash at any moment leaves
 * either it or the good one in its place. */
static StoreState recover(const Store *store, Bytes damaged, const char *cause, void *value,
                          Arena *arena, Problems *problems)
{
    const char *path = store_path(store, "", arena);
    const char *aside = store_path(store, ".damaged", arena);

    for (int n = 2; file_info(aside).type != FILE_MISSING; n++) {
        aside = store_path(store, arena_format(arena, ".damaged-%d", n), arena);
    }
    bool restored = read_or_default(store, ".bak", value, arena);
    if (!(damaged.data ? file_write(aside, damaged.data, damaged.size, problems)
                       : file_move(path, aside))) {
        problems_warn(problems, path,
                      "is damaged (%s) and cannot be set aside, so it will not be saved", cause);
        return STORE_UNTOUCHABLE;
    }
    problems_warn(problems, path, "was damaged (%s); it is kept as %s, and %s", cause,
                  path_name(aside),
                  restored ? "its last good copy is in use" : "the defaults are in use");
    store_write(store, value, problems);
    return restored ? STORE_READ : STORE_EMPTY;
}

static StoreState read_file(const Store *store, const char *path, void *value, Arena *arena,
                            Problems *problems)
{
    Problems faults = {0};
    Bytes bytes;
    bool readable = file_read(path, YAML_SIZE_LIMIT, &bytes, &faults);
    const Node *root = readable ? yaml_parse(arena, path, bytes, YAML_SIZE_LIMIT, &faults) : NULL;
    StoreState state = STORE_READ;

    if (is_newer(store, root) || (!readable && file_info(path).size <= YAML_SIZE_LIMIT)) {
        problems_warn(problems, path, "%s; it is left as it is, and nothing will be saved to it",
                      readable ? "is from a newer release" : "cannot be read");
        read_defaults(store, value, arena);
        state = STORE_UNTOUCHABLE;
    } else if (!read_tree(store, root, value, arena, &faults)) {
        const char *cause = faults.lines[0] + (path_name(path) - path); /* Without the folder. */
        state = recover(store, bytes, cause, value, arena, problems);
    }
    free(bytes.data);
    problems_clear(&faults);
    return state;
}

StoreState store_read(const Store *store, void *value, Arena *arena, Problems *problems)
{
    const char *path = store->folder ? store_path(store, "", arena) : NULL;

    if (path && file_info(path).type != FILE_MISSING) {
        return read_file(store, path, value, arena, problems);
    }
    read_defaults(store, value, arena);
    return path ? STORE_EMPTY : STORE_UNTOUCHABLE;
}

/* Why the text would not load again, or NULL. It would replace the good copy too. */
static const char *fault_in(const Store *store, Bytes text, Arena *arena)
{
    if (!text.data) {
        return "it would hold text that is not UTF-8";
    }
    if (text.size > YAML_SIZE_LIMIT) {
        return "it would pass the limit of 1 MiB";
    }
    Problems faults = {0};
    bool good = read_tree(store, yaml_parse(arena, store->name, text, YAML_SIZE_LIMIT, &faults),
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
        file_write(store_path(store, ".bak", &scratch), text.data, text.size, problems);
    }
    free(text.data);
    arena_free(&scratch);
    return written;
}
