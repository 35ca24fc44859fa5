/* A cache has a slot for each name in a list, and fills a slot from its file
 * when it is first asked for. Images, sounds and music differ only in their
 * decoder; media.h gives the rules for files that change or are broken. */
#ifndef PLATFORM_ASSETS_ASSET_CACHE_H
#define PLATFORM_ASSETS_ASSET_CACHE_H

#include "io/assets.h"
#include "platform/assets/decode.h"

typedef struct {
    Hash name;
    AssetFile *files; /* The one that wins, then those that it hides. */
    int file_count;
    bool tried, broken;
    Loaded *loaded; /* NULL until tried, and if no file is any good. */
    Hash path;      /* Of the file that `loaded` came from... */
    int root;       /* ...and that file's root. */
} Slot;

/* Set the first three members and zero the rest. */
typedef struct {
    AssetKind kind;
    Decoder *decode;
    Problems *problems;
    Arena arena;
    Slot *slots;
    int count;
} AssetCache;

/* Makes new slots. Those that were filled or broken are brought up to date at once. */
void asset_cache_bind(AssetCache *cache, const Assets *assets, Names names);

/* NULL if there is no such slot, or nothing good to fill it with. */
Loaded *asset_cache_get(AssetCache *cache, int index);

/* Fills these slots side by side, on several cores, so the decoder must allow that. The cache
 * must be left alone from the start to the finish. */
typedef struct Batch Batch;
Batch *asset_cache_start_fill(AssetCache *cache, const int32_t *indices, int count);
void asset_cache_finish_fill(Batch *batch);

/* Empties all slots but these, until they are asked for again. */
void asset_cache_keep_only(AssetCache *cache, const int32_t *indices, int count);

void asset_cache_free(AssetCache *cache);

#endif
