/* A painter's rendered glyphs, packed into one image so that the GPU can draw them in one
 * batch. Glyphs are only ever added to that image. When it is full, a new one replaces it.
 *
 * Glyphs are rendered at a few fixed sizes, and painted from one that is somewhat larger
 * than they appear. That keeps them sharp between pixels, and text whose size keeps
 * changing renders nothing new on most frames. */
#ifndef PLATFORM_VIDEO_GLYPH_CACHE_H
#define PLATFORM_VIDEO_GLYPH_CACHE_H

#include "engine/draw.h"
#include "platform/assets/image.h"
#include "platform/assets/typeface.h"

typedef struct GlyphCache GlyphCache;

typedef struct {
    Image *image;  /* Valid until the next glyph_cache_get, unless it is held. */
    Box box;       /* In the image, with a transparent border. A blank glyph's has no width. */
    int left, top; /* From the pen to the box's corner. */
    int size;      /* The font size that it was rendered at. */
    bool is_new;   /* This call added it to the image. */
} CachedGlyph;

GlyphCache *glyph_cache_new(void);
void glyph_cache_free(GlyphCache *cache);

/* Call it before each frame. The image grows if a frame's glyphs do not fit in it. */
void glyph_cache_begin_frame(GlyphCache *cache);

/* Finds or renders a glyph, to be painted at a font size of `size` pixels. */
CachedGlyph glyph_cache_get(GlyphCache *cache, const Glyph *glyph, float size);

#endif
