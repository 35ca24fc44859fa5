#include "platform/video/soft/sprite_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/arena.h"

enum { TABLE_SIZE = 16384, MOST_SPRITES = TABLE_SIZE / 2, FEW_FRAMES = 4 };

/* All that decides a sprite's pixels. */
typedef union {
    struct {
        Hash version;
        FloatBox source;
        FloatBox target; /* Moved by whole pixels to the origin. */
        int32_t heading, slice;
    };
    int64_t words[6]; /* The same, for comparing. */
} SpriteKey;

typedef struct {
    SpriteKey key;
    TiledSprite sprite;
    int64_t used_in_frame;
} SpriteEntry;

struct SpriteCache {
    uint16_t table[TABLE_SIZE]; /* Open addressing. 0 is free, or else 1 + an entry's index. */
    SpriteEntry entries[MOST_SPRITES];
    int count;
    SpriteCacheLimits limits;
    int64_t frame, emptied_in_frame;
    bool full;
    Pixel *scratch;
    /* In tiles. The system commits no memory to the part of the pool that is beyond `size`. */
    int size, filled;
    int made, used; /* In this frame. */
    Tile pool[];
};

SpriteCache *sprite_cache_new(SpriteCacheLimits limits)
{
    SpriteCache *cache = memory_new(1, sizeof *cache + (size_t)limits.most_tiles * sizeof(Tile));

    cache->limits = limits;
    cache->size = limits.first_tiles;
    cache->scratch =
        memory_new((size_t)tiles_scratch_size(limits.widest + TILE_SIDE), sizeof(Pixel));
    return cache;
}

void sprite_cache_free(SpriteCache *cache)
{
    if (cache) {
        free(cache->scratch);
        free(cache);
    }
}

static void make_room(SpriteCache *cache)
{
    bool mostly_used = cache->used > cache->filled / 4 * 3;
    bool filled_quickly = cache->frame - cache->emptied_in_frame <= FEW_FRAMES;

    if (cache->size < cache->limits.most_tiles && cache->count < MOST_SPRITES &&
        (mostly_used || filled_quickly)) {
        cache->size = int_min(cache->size + cache->size / 4, cache->limits.most_tiles);
    } else if (!mostly_used) {
        memset(cache->table, 0, sizeof cache->table);
        cache->count = cache->filled = 0;
        cache->emptied_in_frame = cache->frame;
    }
}

void sprite_cache_begin_frame(SpriteCache *cache)
{
    cache->frame++;
    if (cache->full) {
        make_room(cache);
    }
    cache->full = false;
    cache->made = cache->used = 0;
}

int sprite_slice_at(const ScreenQuad *quad, int y)
{
    return (int)floor((double)(y - (int)quad->target.y) / SLICE_HEIGHT);
}

/* The table slot that holds the key, or the free slot where it belongs. */
static uint16_t *look_up(SpriteCache *cache, const SpriteKey *key, Hash hash)
{
    for (;; hash++) {
        uint16_t *slot = &cache->table[hash % TABLE_SIZE];
        if (*slot == 0 ||
            memcmp(cache->entries[*slot - 1].key.words, key->words, sizeof key->words) == 0) {
            return slot;
        }
    }
}

Raster sprite_slice_raster(const ScreenQuad *quad, int slice)
{
    Box box = {(int)quad->target.x - WIDEST_SLICE, (int)quad->target.y, 3 * WIDEST_SLICE};

    box.y += slice == WHOLE_SPRITE ? -WIDEST_SLICE : slice * SLICE_HEIGHT;
    box.height = slice == WHOLE_SPRITE ? 2 * WIDEST_SLICE : SLICE_HEIGHT;
    return raster_begin(quad, box);
}

/* Makes the sprite for a key, and stores it in the key's table slot. */
static bool add_entry(SpriteCache *cache, uint16_t *slot, const SpriteKey *key,
                      const ScreenQuad *quad)
{
    if (cache->made >= cache->limits.tiles_a_frame) {
        return false;
    }
    Raster raster = sprite_slice_raster(quad, key->slice);
    int room = tiles_most_room(raster.bounds);

    if (cache->count == MOST_SPRITES || room > cache->size - cache->filled) {
        cache->full = true;
        return false;
    }
    TiledSprite sprite = tiles_cut(&raster, &cache->pool[cache->filled], cache->scratch);

    cache->made += room;
    cache->filled += tiles_room(&sprite);
    cache->entries[cache->count++] = (SpriteEntry){*key, sprite};
    *slot = (uint16_t)cache->count;
    return true;
}

bool sprite_cache_get(SpriteCache *cache, const ScreenQuad *quad, int slice, TiledSprite *sprite)
{
    ScreenQuad moved = *quad;
    int shift_x = (int)moved.target.x;
    int shift_y = (int)moved.target.y;

    moved.target.x -= (float)shift_x;
    moved.target.y -= (float)shift_y;

    SpriteKey key = {
        {moved.image->loaded.version, moved.source, moved.target, moved.heading, slice}};
    uint16_t *slot = look_up(cache, &key, hash_number(screen_quad_hash(&moved), slice));
    if (!*slot && !add_entry(cache, slot, &key, &moved)) {
        return false;
    }
    SpriteEntry *entry = &cache->entries[*slot - 1];

    if (entry->used_in_frame != cache->frame) {
        entry->used_in_frame = cache->frame;
        cache->used += tiles_room(&entry->sprite);
    }
    *sprite = entry->sprite;
    sprite->bounds.x += shift_x;
    sprite->bounds.y += shift_y;
    return true;
}
