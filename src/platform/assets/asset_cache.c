#include "platform/assets/asset_cache.h"

#include <stdlib.h>
#include <string.h>

#include "platform/thread_pool.h"

static Hash hash_text(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

/* Returns true if the slot now holds the file, or the last good version of it. */
static bool fill_from(const AssetCache *cache, Slot *slot, const AssetFile *file)
{
    Hash path = hash_text(file->path);
    Hash version = hash_number(path, (int64_t)file->stamp);

    if (slot->loaded && slot->loaded->version == version) {
        return true;
    }
    Loaded *fresh = cache->decode(file->path, cache->problems);
    if (!fresh) {
        slot->broken = true;
        return slot->loaded && slot->path == path;
    }
    fresh->version = version;
    slot->path = path;
    loaded_hold(&slot->loaded, fresh);
    return true;
}

static void fill(const AssetCache *cache, Slot *slot)
{
    slot->tried = true;
    for (int i = 0; i < slot->file_count; i++) {
        if (fill_from(cache, slot, &slot->files[i])) {
            slot->root = slot->files[i].root;
            return;
        }
    }
    loaded_hold(&slot->loaded, NULL);
}

static Slot new_slot(AssetCache *cache, const Assets *assets, const char *name)
{
    Slot slot = {.name = hash_text(name)};

    for (const AssetFile *file = assets_find(assets, cache->kind, name); file;
         file = assets_beneath(assets, file)) {
        slot.files = arena_append(&cache->arena, slot.files, slot.file_count, sizeof *file);
        slot.files[slot.file_count++] =
            (AssetFile){.root = file->root,
                        .path = arena_format(&cache->arena, "%s", file->path),
                        .stamp = file->stamp};
    }
    return slot;
}

static const Slot *find_slot(const AssetCache *cache, Hash name)
{
    for (int i = 0; i < cache->count; i++) {
        if (cache->slots[i].name == name) {
            return &cache->slots[i];
        }
    }
    return NULL;
}

void asset_cache_bind(AssetCache *cache, const Assets *assets, Names names)
{
    AssetCache old = *cache;

    cache->arena = (Arena){0};
    cache->slots = arena_alloc(&cache->arena, (size_t)names.count, sizeof(Slot));
    cache->count = names.count;
    for (int i = 0; i < names.count; i++) {
        Slot *slot = &cache->slots[i];
        *slot = new_slot(cache, assets, names.items[i]);

        const Slot *before = find_slot(&old, slot->name);
        if (before && (before->loaded || before->broken)) {
            loaded_hold(&slot->loaded, before->loaded);
            slot->path = before->path;
            fill(cache, slot);
        }
    }
    asset_cache_free(&old);
}

static bool has_slot(const AssetCache *cache, int index)
{
    return index >= 0 && index < cache->count;
}

Loaded *asset_cache_get(AssetCache *cache, int index)
{
    if (!has_slot(cache, index)) {
        return NULL;
    }
    if (!cache->slots[index].tried) {
        fill(cache, &cache->slots[index]);
    }
    return cache->slots[index].loaded;
}

struct Batch {
    const AssetCache *cache;
    ThreadPool *pool;
    int count;
    Slot *slots[];
};

/* A Job. A file that has any problem is left to asset_cache_finish_fill, which reports them in
 * order. */
static void fill_quietly(void *context, int number)
{
    const Batch *batch = context;
    Slot *slot = batch->slots[number];
    Problems problems = {0};

    fill(&(AssetCache){.decode = batch->cache->decode, .problems = &problems}, slot);
    if (problems.count > 0) {
        loaded_hold(&slot->loaded, NULL);
        slot->tried = false;
    }
    problems_clear(&problems);
}

Batch *asset_cache_start_fill(AssetCache *cache, const int32_t *indices, int count)
{
    Batch *batch = memory_new(1, sizeof *batch + (size_t)cache->count * sizeof(Slot *));

    batch->cache = cache;
    batch->pool = thread_pool_new_full();
    for (int i = 0; i < count; i++) {
        if (has_slot(cache, indices[i]) && !cache->slots[indices[i]].tried) {
            batch->slots[batch->count] = &cache->slots[indices[i]];
            batch->slots[batch->count++]->tried = true;
        }
    }
    thread_pool_start(batch->pool, fill_quietly, batch, batch->count, true);
    return batch;
}

void asset_cache_finish_fill(Batch *batch)
{
    thread_pool_finish(batch->pool);
    thread_pool_free(batch->pool);
    for (int i = 0; i < batch->count; i++) {
        if (!batch->slots[i]->tried) {
            fill(batch->cache, batch->slots[i]);
        }
    }
    free(batch);
}

void asset_cache_keep_only(AssetCache *cache, const int32_t *indices, int count)
{
    for (int index = 0; index < cache->count; index++) {
        Slot *slot = &cache->slots[index];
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

void asset_cache_free(AssetCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        loaded_hold(&cache->slots[i].loaded, NULL);
    }
    arena_free(&cache->arena);
    *cache = (AssetCache){cache->kind, cache->decode, cache->problems};
}
