#include "platform/video/soft/sprite_cache.h"

#include <stdlib.h>
#include <string.h>

#include "io/arena.h"

enum {
    TABLE_SIZE = 16384,
    MOST_SPRITES = TABLE_SIZE / 2,
    LARGEST_SHARE = 3, /* No sprite may take more than a third of the pool. */
    LONGEST_SIDE = 16384
};

/* All that decides a sprite's pixels. */
typedef union {
    struct {
        Hash version;
        FloatBox source;
        FloatBox target; /* Moved by whole pixels to the origin. */
        int64_t heading;
    };
    int64_t words[6]; /* The same, for comparing. */
} SpriteKey;

typedef struct {
    SpriteKey key;
    CachedSprite sprite;
} SpriteEntry;

struct SpriteCache {
    uint16_t table[TABLE_SIZE]; /* Open addressing. 0 is free, or else 1 + an entry's index. */
    SpriteEntry entries[MOST_SPRITES];
    int count;
    int capacity, used; /* Of the pool, in pixels. */
    Pixel pool[];
};

SpriteCache *sprite_cache_new(int capacity)
{
    SpriteCache *cache = memory_new(1, sizeof *cache + (size_t)capacity * sizeof(Pixel));

    cache->capacity = capacity;
    return cache;
}

void sprite_cache_free(SpriteCache *cache)
{
    free(cache);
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

static int round_up_to_step(int count)
{
    return (count + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
}

/* Samples a row into `out`, and moves the part that shows to the front. */
static SpriteRow make_row(const Raster *raster, int y, Pixel *out)
{
    PixelRun run = raster_run(raster, y);
    int first = 0;
    int end = run.count;

    raster_sample(raster, y, run, out);
    while (first < end && out[first] == 0) {
        first++;
    }
    while (first < end && out[end - 1] == 0) {
        end--;
    }
    int count = end - first;
    memmove(out, out + first, (size_t)count * sizeof(Pixel));
    bool opaque = count > ROW_STEP && row_is_opaque(out, count);
    while (!opaque && count % ROW_STEP != 0) {
        out[count++] = 0;
    }
    return (SpriteRow){0, (int16_t)(run.x + first - raster->bounds.x), (int16_t)count, opaque};
}

/* The room that a sprite's table of rows takes, in pixels. */
static int rows_room(Box bounds)
{
    return bounds.height * (int)(sizeof(SpriteRow) / sizeof(Pixel));
}

static CachedSprite make_sprite(SpriteCache *cache, const Raster *raster)
{
    Box bounds = raster->bounds;
    SpriteRow *rows = (SpriteRow *)&cache->pool[cache->used];
    Pixel *pixels = &cache->pool[cache->used + rows_room(bounds)];
    int used = 0;

    for (int i = 0; i < bounds.height; i++) {
        rows[i] = make_row(raster, bounds.y + i, pixels + used);
        rows[i].start = used;
        used += rows[i].count;
    }
    cache->used += rows_room(bounds) + used;
    bounds.width += ROW_STEP - 1; /* For the padding. */
    return (CachedSprite){bounds, rows, pixels};
}

/* Makes the sprite for a key, and stores it in the key's table slot. */
static CacheResult add_entry(SpriteCache *cache, uint16_t *slot, const SpriteKey *key,
                             const ScreenQuad *quad)
{
    Box limit = {-LONGEST_SIDE, -LONGEST_SIDE, 2 * LONGEST_SIDE, 2 * LONGEST_SIDE};
    Raster raster = raster_begin(quad, limit);
    Box bounds = raster.bounds;
    int room = rows_room(bounds) + bounds.height * round_up_to_step(bounds.width);

    if (int_max(bounds.width, bounds.height) >= LONGEST_SIDE ||
        room > cache->capacity / LARGEST_SHARE) {
        return CACHE_TOO_LARGE;
    }
    if (cache->count == MOST_SPRITES || room > cache->capacity - cache->used) {
        return CACHE_NO_ROOM;
    }
    cache->entries[cache->count++] = (SpriteEntry){*key, make_sprite(cache, &raster)};
    *slot = (uint16_t)cache->count;
    return CACHE_READY;
}

CacheResult sprite_cache_get(SpriteCache *cache, const ScreenQuad *quad, CachedSprite *sprite)
{
    ScreenQuad moved = *quad;
    int shift_x = (int)moved.target.x;
    int shift_y = (int)moved.target.y;

    moved.target.x -= (float)shift_x;
    moved.target.y -= (float)shift_y;

    SpriteKey key = {{moved.image->loaded.version, moved.source, moved.target, moved.heading}};
    uint16_t *slot = look_up(cache, &key, screen_quad_hash(&moved));
    CacheResult result = *slot ? CACHE_READY : add_entry(cache, slot, &key, &moved);
    if (result == CACHE_READY) {
        *sprite = cache->entries[*slot - 1].sprite;
        sprite->bounds.x += shift_x;
        sprite->bounds.y += shift_y;
    }
    return result;
}

void sprite_cache_clear(SpriteCache *cache)
{
    memset(cache->table, 0, sizeof cache->table);
    cache->count = 0;
    cache->used = 0;
}
