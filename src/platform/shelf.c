#include "platform/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "platform/gang.h"

static Hash hash_text(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

/* Returns true if the slot now holds the file, or the last good version of it. */
static bool fill_from(const Shelf *shelf, Slot *slot, const AssetFile *file)
{
    Hash path = hash_text(file->path);
    Hash version = hash_number(path, (int64_t)file->stamp);

    if (slot->loaded && slot->loaded->version == version) {
        return true;
    }
    Loaded *fresh = shelf->decode(file->path, shelf->problems);
    if (!fresh) {
        slot->broken = true;
        return slot->loaded && slot->path == path;
    }
    fresh->version = version;
    slot->path = path;
    loaded_hold(&slot->loaded, fresh);
    return true;
}

static void fill(const Shelf *shelf, Slot *slot)
{
    slot->tried = true;
    for (int i = 0; i < slot->file_count; i++) {
        if (fill_from(shelf, slot, &slot->files[i])) {
            slot->root = slot->files[i].root;
            return;
        }
    }
    loaded_hold(&slot->loaded, NULL);
}

static Slot new_slot(Shelf *shelf, const Assets *assets, const char *name)
{
    Slot slot = {.name = hash_text(name)};

    for (const AssetFile *file = assets_find(assets, shelf->kind, name); file;
         file = assets_beneath(assets, file)) {
        slot.files = arena_append(&shelf->arena, slot.files, slot.file_count, sizeof *file);
        slot.files[slot.file_count++] =
            (AssetFile){.root = file->root,
                        .path = arena_format(&shelf->arena, "%s", file->path),
                        .stamp = file->stamp};
    }
    return slot;
}

static const Slot *find_slot(const Shelf *shelf, Hash name)
{
    for (int i = 0; i < shelf->count; i++) {
        if (shelf->slots[i].name == name) {
            return &shelf->slots[i];
        }
    }
    return NULL;
}

void shelf_bind(Shelf *shelf, const Assets *assets, Names names)
{
    Shelf old = *shelf;

    shelf->arena = (Arena){0};
    shelf->slots = arena_alloc(&shelf->arena, (size_t)names.count, sizeof(Slot));
    shelf->count = names.count;
    for (int i = 0; i < names.count; i++) {
        Slot *slot = &shelf->slots[i];
        *slot = new_slot(shelf, assets, names.items[i]);

        const Slot *before = find_slot(&old, slot->name);
        if (before && (before->loaded || before->broken)) {
            loaded_hold(&slot->loaded, before->loaded);
            slot->path = before->path;
            fill(shelf, slot);
        }
    }
    shelf_free(&old);
}

static bool has_slot(const Shelf *shelf, int index)
{
    return index >= 0 && index < shelf->count;
}

Loaded *shelf_get(Shelf *shelf, int index)
{
    if (!has_slot(shelf, index)) {
        return NULL;
    }
    if (!shelf->slots[index].tried) {
        fill(shelf, &shelf->slots[index]);
    }
    return shelf->slots[index].loaded;
}

struct Batch {
    const Shelf *shelf;
    Gang *gang;
    int count;
    Slot *slots[];
};

/* A Job. A file that has any problem is left to shelf_finish_fill, which reports them in order. */
static void fill_quietly(void *context, int number)
{
    const Batch *batch = context;
    Slot *slot = batch->slots[number];
    Problems problems = {0};

    fill(&(Shelf){.decode = batch->shelf->decode, .problems = &problems}, slot);
    if (problems.count > 0) {
        loaded_hold(&slot->loaded, NULL);
        slot->tried = false;
    }
    problems_clear(&problems);
}

Batch *shelf_start_fill(Shelf *shelf, const int32_t *indices, int count)
{
    Batch *batch = memory_new(1, sizeof *batch + (size_t)shelf->count * sizeof(Slot *));

    batch->shelf = shelf;
    batch->gang = gang_new_full();
    for (int i = 0; i < count; i++) {
        if (has_slot(shelf, indices[i]) && !shelf->slots[indices[i]].tried) {
            batch->slots[batch->count] = &shelf->slots[indices[i]];
            batch->slots[batch->count++]->tried = true;
        }
    }
    gang_start(batch->gang, fill_quietly, batch, batch->count, true);
    return batch;
}

void shelf_finish_fill(Batch *batch)
{
    gang_finish(batch->gang);
    gang_free(batch->gang);
    for (int i = 0; i < batch->count; i++) {
        if (!batch->slots[i]->tried) {
            fill(batch->shelf, batch->slots[i]);
        }
    }
    free(batch);
}

void shelf_keep_only(Shelf *shelf, const int32_t *indices, int count)
{
    for (int index = 0; index < shelf->count; index++) {
        Slot *slot = &shelf->slots[index];
        bool keep = slot->broken; /* Its last good version could not be loaded again. */

        for (int i = 0; i < count && !keep; i++) {
            keep = indices[i] == index;
        }
        if (!keep) {
            loaded_hold(&slot->loaded, NULL);
            slot->tried = false;
        }
    }
}

void shelf_free(Shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++) {
        loaded_hold(&shelf->slots[i].loaded, NULL);
    }
    arena_free(&shelf->arena);
    *shelf = (Shelf){shelf->kind, shelf->decode, shelf->problems};
}
