/* The software painter's cache. A cached sprite is a quad that has been scaled and
 * turned once, so that painting it again only blends rows.
 *
 * All cached sprites share one pool of pixels, which is emptied when it is full. */
#ifndef PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H
#define PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H

#include "platform/video/soft/raster.h"

typedef struct {
    int32_t start;    /* Where its pixels are among the sprite's. */
    int16_t x, count; /* Transparent ends are trimmed off, then it is padded to a ROW_STEP. */
    bool opaque;      /* If so, it is not padded. */
} SpriteRow;

typedef struct {
    Box bounds; /* A row's x counts from their left. */
    const SpriteRow *rows;
    const Pixel *pixels;
} CachedSprite;

typedef struct SpriteCache SpriteCache;

/* `capacity` is in pixels. */
SpriteCache *sprite_cache_new(int capacity);
void sprite_cache_free(SpriteCache *cache);

typedef enum {
    CACHE_READY,
    CACHE_NO_ROOM,  /* Call sprite_cache_clear and try again. */
    CACHE_TOO_LARGE /* It would take too much of the pool, even an empty one. */
} CacheResult;

/* Finds or makes the untinted sprite for a quad. It is valid until sprite_cache_clear. */
CacheResult sprite_cache_get(SpriteCache *cache, const ScreenQuad *quad, CachedSprite *sprite);

void sprite_cache_clear(SpriteCache *cache);

#endif
