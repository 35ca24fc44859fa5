/* A cache has a slot for each name in a list, and loads a slot's file when it is first asked
 * for. Images, sounds and music differ only in their decoder. media.h gives the rules for files
 * that change or are broken. */
#ifndef PLATFORM_ASSETS_ASSET_CACHE_H
#define PLATFORM_ASSETS_ASSET_CACHE_H

#include "io/assets.h"
#include "io/sniff.h"
#include "platform/assets/download.h"
#include "platform/assets/loaded.h"
#include "platform/assets/prefetcher.h"

/* Which file, and which save of it. */
typedef struct {
    Hash path;
    uint64_t stamp;
} FileVersion;

typedef struct {
    Hash name;
    AssetFile *files; /* The one that wins, then those that it hides. */
    int file_count;

    bool tried, broken;
    bool kept;               /* The last asset_cache_keep_only named it. */
    Loaded *loaded;          /* NULL until tried, and if no file is any good. */
    FileVersion loaded_from; /* The file that `loaded` came from... */
    int root;                /* ...and that file's root. */

    FileHeader header;
    FileVersion header_from;
    bool refused; /* Set it to skip the winning file as broken, once that has been reported. */
} AssetSlot;

/* Returns something that has no users yet; or NULL, after adding a problem. */
typedef Loaded *Decoder(const char *path, Problems *problems);

/* The same, where the result depends on the slot. */
typedef Loaded *SlotDecoder(void *context, int index, const char *path, Problems *problems);

/* Set the kind, the problems and one of the decoders, and zero the rest. */
typedef struct {
    AssetKind kind;
    Problems *problems;
    Decoder *decode;
    SlotDecoder *decode_slot;
    void *context;
    Prefetcher *prefetcher; /* Optional. Its owner frees it, before the cache. */
    /* Optional, for asset_cache_set_names: they tell apart slots of one name. */
    const ImageStyle *styles;
    Arena arena;
    AssetSlot *slots;
    int count;
} AssetCache;

/* Makes new slots, which keep what was loaded under the same names. Slots that were loaded or
 * broken are brought up to date at once. */
void asset_cache_bind(AssetCache *cache, const Assets *assets, Names names);

/* The same in two halves. The first decodes nothing. */
void asset_cache_set_names(AssetCache *cache, const Assets *assets, Names names);
void asset_cache_refresh(AssetCache *cache);

/* Takes one root's files out of every slot, until the names are set again. */
void asset_cache_ignore_root(AssetCache *cache, int root);

/* NULL if there is no such slot, no good file for it, or its file is still on its way. */
Loaded *asset_cache_get(AssetCache *cache, int index);

/* Prefetches it, and returns true once asset_cache_get would not wait for that. */
bool asset_cache_is_ready(AssetCache *cache, int index);

/* Loads a slot now if its winning file is a mod's, so that a broken one is reported at once. */
void asset_cache_load_if_modded(AssetCache *cache, int index);

/* download_is_done for a slot's winning file. True if it has none. */
bool asset_cache_download(const AssetCache *cache, int index, Need need);

/* Has the prefetcher decode a slot's file, unless that has been tried already. */
void asset_cache_prefetch(AssetCache *cache, int index, ImageSize size);

/* Loads a slot's file again, even if it has not changed. */
void asset_cache_reload(AssetCache *cache, int index);

/* The header of a slot's winning file, which is read once for each save. All zero if none. */
FileHeader asset_cache_header(AssetCache *cache, int index);

/* Loads these slots in parallel, so the decoder must be thread-safe. Do not use the cache
 * between the start and the finish. */
typedef struct AssetBatch AssetBatch;
AssetBatch *asset_cache_start_batch(AssetCache *cache, const int32_t *indices, int count);
void asset_cache_finish_batch(AssetBatch *batch);

/* Frees a slot's file until it is asked for again. A broken slot stays, as its last good version
 * could not be loaded again. */
void asset_cache_unload(AssetCache *cache, int index);

/* Unloads all slots but these. */
void asset_cache_keep_only(AssetCache *cache, const int32_t *indices, int count);

void asset_cache_free(AssetCache *cache);

#endif
