#include "platform/assets/asset_cache.h"

#include <stdlib.h>
#include <string.h>

#include "platform/assets/encoded.h"
#include "platform/thread_pool.h"

static Hash hash_text(const char *text)
{
    return hash_bytes(HASH_START, text, strlen(text));
}

static FileVersion version_of(const AssetFile *file)
{
    return (FileVersion){hash_text(file->path), file->stamp};
}

static bool same_version(FileVersion a, FileVersion b)
{
    return a.path == b.path && a.stamp == b.stamp;
}

static Loaded *decode_file(const AssetCache *cache, int index, const char *path, Problems *problems)
{
    Loaded *ready = cache->prefetcher ? prefetcher_take(cache->prefetcher, index) : NULL;

    if (ready) {
        return ready;
    }
    return cache->decode ? cache->decode(path, problems)
                         : cache->decode_slot(cache->context, index, path, problems);
}

/* Returns true if the slot now holds the file, or the last good version of it. */
static bool load_file(AssetCache *cache, int index, const AssetFile *file, Problems *problems)
{
    AssetSlot *slot = &cache->slots[index];
    FileVersion version = version_of(file);

    if (slot->loaded && same_version(slot->loaded_from, version)) {
        return true;
    }
    Loaded *fresh = slot->refused && file == slot->files
                        ? NULL
                        : decode_file(cache, index, file->path, problems);
    if (!fresh) {
        slot->broken = true;
        return slot->loaded && slot->loaded_from.path == version.path;
    }
    /* A decoder may set a version of its own, if it has several ways to decode one file. */
    fresh->version = hash_number(version.path + fresh->version, (int64_t)version.stamp);
    slot->loaded_from = version;
    loaded_hold(&slot->loaded, fresh);
    return true;
}

static void load_slot(AssetCache *cache, int index, Problems *problems)
{
    AssetSlot *slot = &cache->slots[index];

    slot->tried = true;
    slot->broken = false;
    for (int i = 0; i < slot->file_count; i++) {
        if (!download_is_done(slot->files[i].path, NEEDED_NOW)) {
            slot->tried = false;
            break;
        }
        if (load_file(cache, index, &slot->files[i], problems)) {
            slot->root = slot->files[i].root;
            return;
        }
    }
    loaded_hold(&slot->loaded, NULL);
}

static void find_files(AssetCache *cache, AssetSlot *slot, const Assets *assets, const char *name)
{
    slot->files = NULL;
    slot->file_count = 0;
    for (const AssetFile *file = assets_find(assets, cache->kind, name); file;
         file = assets_beneath(assets, file)) {
        slot->files = arena_append(&cache->arena, slot->files, slot->file_count, sizeof *file);
        slot->files[slot->file_count++] =
            (AssetFile){.root = file->root,
                        .path = arena_format(&cache->arena, "%s", file->path),
                        .stamp = file->stamp};
    }
}

static int compare_slots(const void *left, const void *right)
{
    Hash a = ((const AssetSlot *)left)->name;
    Hash b = ((const AssetSlot *)right)->name;

    return (a > b) - (a < b);
}

void asset_cache_set_names(AssetCache *cache, const Assets *assets, Names names)
{
    AssetCache old = *cache;

    if (cache->prefetcher) {
        prefetcher_reset(cache->prefetcher, names.count);
    }
    if (old.count > 0) {
        qsort(old.slots, (size_t)old.count, sizeof(AssetSlot), compare_slots);
    }
    cache->arena = (Arena){0};
    cache->slots = arena_alloc(&cache->arena, (size_t)names.count, sizeof(AssetSlot));
    cache->count = names.count;
    for (int i = 0; i < names.count; i++) {
        AssetSlot slot = {.name = hash_text(names.items[i]) +
                                  (cache->styles ? cache->styles[i].hash : 0)};
        const AssetSlot *before =
            old.count > 0 ? bsearch(&slot, old.slots, (size_t)old.count, sizeof slot, compare_slots)
                          : NULL;

        if (before) {
            slot = *before;
            slot.tried = slot.refused = false;
            loaded_retain(slot.loaded);
        }
        find_files(cache, &slot, assets, names.items[i]);
        cache->slots[i] = slot;
    }
    asset_cache_free(&old);
}

void asset_cache_ignore_root(AssetCache *cache, int root)
{
    for (AssetSlot *slot = cache->slots; slot < cache->slots + cache->count; slot++) {
        int kept = 0;

        for (int i = 0; i < slot->file_count; i++) {
            if (slot->files[i].root != root) {
                slot->files[kept++] = slot->files[i];
            }
        }
        slot->file_count = kept;
    }
}

void asset_cache_refresh(AssetCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        if (cache->slots[i].loaded || cache->slots[i].broken) {
            load_slot(cache, i, cache->problems);
        }
    }
}

void asset_cache_bind(AssetCache *cache, const Assets *assets, Names names)
{
    asset_cache_set_names(cache, assets, names);
    asset_cache_refresh(cache);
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
        load_slot(cache, index, cache->problems);
    }
    return cache->slots[index].loaded;
}

bool asset_cache_is_ready(AssetCache *cache, int index)
{
    asset_cache_prefetch(cache, index, (ImageSize){0});
    return !has_slot(cache, index) || !prefetcher_is_pending(cache->prefetcher, index);
}

void asset_cache_load_if_modded(AssetCache *cache, int index)
{
    if (has_slot(cache, index) && cache->slots[index].file_count > 0 &&
        cache->slots[index].files[0].root > 0) {
        asset_cache_get(cache, index);
    }
}

bool asset_cache_download(const AssetCache *cache, int index, Need need)
{
    return !has_slot(cache, index) || cache->slots[index].file_count == 0 ||
           download_is_done(cache->slots[index].files[0].path, need);
}

void asset_cache_prefetch(AssetCache *cache, int index, ImageSize size)
{
    const AssetSlot *slot = has_slot(cache, index) ? &cache->slots[index] : NULL;

    if (slot && !slot->tried && !slot->refused && slot->file_count > 0 &&
        asset_cache_download(cache, index, NEEDED_SOON)) {
        prefetcher_ask(cache->prefetcher, index, slot->files[0].path, size);
    }
}

void asset_cache_reload(AssetCache *cache, int index)
{
    cache->slots[index].loaded_from.stamp = 0; /* Makes the file look changed. */
    load_slot(cache, index, cache->problems);
}

FileHeader asset_cache_header(AssetCache *cache, int index)
{
    if (!has_slot(cache, index) || cache->slots[index].file_count == 0 ||
        !asset_cache_download(cache, index, NEEDED_NOT_YET)) {
        return (FileHeader){0};
    }
    AssetSlot *slot = &cache->slots[index];
    FileVersion version = version_of(&slot->files[0]);

    if (!same_version(slot->header_from, version)) {
        slot->header = decode_header(slot->files[0].path, cache->kind);
        slot->header_from = version;
    }
    return slot->header;
}

struct AssetBatch {
    AssetCache *cache;
    ThreadPool *pool;
    int count;
    int indices[];
};

/* A Job. A slot with a problem is left untried, so that the main thread reports it in order. */
static void load_quietly(void *context, int number)
{
    const AssetBatch *batch = context;
    AssetSlot *slot = &batch->cache->slots[batch->indices[number]];
    Problems problems = {0};

    load_slot(batch->cache, batch->indices[number], &problems);
    if (problems.count > 0) {
        loaded_hold(&slot->loaded, NULL);
        slot->tried = false;
    }
    problems_clear(&problems);
}

AssetBatch *asset_cache_start_batch(AssetCache *cache, const int32_t *indices, int count)
{
    AssetBatch *batch = memory_new(1, sizeof *batch + (size_t)cache->count * sizeof(int));

    batch->cache = cache;
    batch->pool = thread_pool_new_full();
    for (int i = 0; i < count; i++) {
        if (has_slot(cache, indices[i]) && !cache->slots[indices[i]].tried) {
            cache->slots[indices[i]].tried = true; /* Also skips a repeated index. */
            batch->indices[batch->count++] = indices[i];
        }
    }
    thread_pool_start(batch->pool, load_quietly, batch, batch->count, true);
    return batch;
}

void asset_cache_finish_batch(AssetBatch *batch)
{
    thread_pool_finish(batch->pool);
    thread_pool_free(batch->pool);
    for (int i = 0; i < batch->count; i++) {
        asset_cache_get(batch->cache, batch->indices[i]);
    }
    free(batch);
}

void asset_cache_unload(AssetCache *cache, int index)
{
    AssetSlot *slot = &cache->slots[index];

    if (!slot->broken) {
        loaded_hold(&slot->loaded, NULL);
        slot->tried = false;
        if (cache->prefetcher) {
            prefetcher_cancel(cache->prefetcher, index);
        }
    }
}

void asset_cache_keep_only(AssetCache *cache, const int32_t *indices, int count)
{
    for (int i = 0; i < cache->count; i++) {
        cache->slots[i].kept = false;
    }
    for (int i = 0; i < count; i++) {
        if (has_slot(cache, indices[i])) {
            cache->slots[indices[i]].kept = true;
        }
    }
    for (int i = 0; i < cache->count; i++) {
        if (!cache->slots[i].kept) {
            asset_cache_unload(cache, i);
        }
    }
}

void asset_cache_free(AssetCache *cache)
{
    for (int i = 0; i < cache->count; i++) {
        loaded_release(cache->slots[i].loaded);
    }
    arena_free(&cache->arena);
    cache->slots = NULL;
    cache->count = 0;
}
