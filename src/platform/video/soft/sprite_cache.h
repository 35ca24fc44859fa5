/* The software painter's cache. A cached sprite is a quad that has been scaled and
 * turned once, so that painting it again only blends tiles. A large quad is cached in slices,
 * so that only the part that shows costs time and memory.
 *
 * A cache refuses a sprite when it is full, or has made enough for one frame. The painter then
 * samples the image, which gives the same pixels. Between frames a full cache is emptied if much of
 * it is out of use, and otherwise grows if it may. */
#ifndef PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H
#define PLATFORM_VIDEO_SOFT_SPRITE_CACHE_H

#include "platform/video/soft/tiles.h"

enum {
    SLICE_HEIGHT = 64,
    LARGEST_WHOLE_SPRITE = 256, /* Its width and height, added. */
    WIDEST_SLICE = 32000,       /* A tile's place must fit in 16 bits. */
    WHOLE_SPRITE = INT32_MIN
};

typedef struct {
    int first_tiles, most_tiles; /* Its size at first, and what it may grow to. */
    int tiles_a_frame;           /* It makes no more sprites once it has made this many tiles. */
    int widest;                  /* In pixels. It is never asked for a wider sprite. */
} SpriteCacheLimits;

typedef struct SpriteCache SpriteCache;

SpriteCache *sprite_cache_new(SpriteCacheLimits limits);
void sprite_cache_free(SpriteCache *cache);

void sprite_cache_begin_frame(SpriteCache *cache);

/* The slice that holds a row of the canvas. */
int sprite_slice_at(const ScreenQuad *quad, int y);

/* All of one slice of a quad, or of WHOLE_SPRITE, wherever it lies. */
Raster sprite_slice_raster(const ScreenQuad *quad, int slice);

/* Finds or makes the untinted sprite for that raster, which is valid until the next frame.
 * Returns false if it refuses. */
bool sprite_cache_get(SpriteCache *cache, const ScreenQuad *quad, int slice, TiledSprite *sprite);

#endif
