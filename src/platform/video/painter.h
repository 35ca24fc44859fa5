/* What a painter is given: rectangles of images, in the window's own pixels. */
#ifndef PLATFORM_VIDEO_PAINTER_H
#define PLATFORM_VIDEO_PAINTER_H

#include <string.h>

#include "engine/draw.h"
#include "platform/assets/image.h"
#include "platform/video/glyph_cache.h"

typedef struct {
    float x, y, width, height;
} FloatBox;

typedef enum {
    QUAD_SPRITE, /* Worth caching, and may be moved onto whole pixels. */
    QUAD_GLYPH,  /* Worth caching, and must stay exactly where it is. */
    QUAD_FLUID,  /* Not worth caching, as its size keeps changing. */
    QUAD_SOLID   /* Its image is plain white. */
} ScreenQuadKind;

typedef struct {
    ScreenQuadKind kind;
    Image *image;
    FloatBox source; /* In the pixels of the image's first level. */
    FloatBox target; /* Before it is turned about its centre. At least a pixel each way. */
    Angle heading;   /* From 0 up to ANGLE_TURN. */
    Pixel tint;      /* Premultiplied. Its alpha is zero for a glow. */
} ScreenQuad;

typedef struct {
    void *self; /* Passed to each function below. */
    void (*clip)(void *self, Box box);
    void (*paint)(void *self, const ScreenQuad *quad);
    /* Optional. Called when a glyph has been added to the glyph cache's image. */
    void (*image_changed)(void *self, Image *image, Box box);
    GlyphCache *glyphs;
} Painter;

/* What two boxes share. If that is nothing, its width or height is zero. */
static inline Box box_overlap(Box a, Box b)
{
    int left = int_max(a.x, b.x);
    int top = int_max(a.y, b.y);

    return (Box){left, top, int_max(int_min(a.x + a.width, b.x + b.width) - left, 0),
                 int_max(int_min(a.y + a.height, b.y + b.height) - top, 0)};
}

/* A hash of all that decides a quad's pixels, except its tint. */
static inline Hash screen_quad_hash(const ScreenQuad *quad)
{
    const FloatBox areas[] = {quad->source, quad->target};
    int64_t words[4];
    Hash hash = hash_number(HASH_START + quad->image->loaded.version, quad->heading);

    memcpy(words, areas, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = hash_number(hash, words[i]);
    }
    return hash;
}

/* The smallest of the image's levels that has a pixel for each one that is painted. */
static inline int screen_quad_level(const ScreenQuad *quad)
{
    float across = quad->source.width / quad->target.width;
    float down = quad->source.height / quad->target.height;
    int shrink = (int)(across > down ? across : down);
    int level = 0;

    while (2 << level <= shrink && level + 1 < quad->image->level_count) {
        level++;
    }
    return level;
}

/* The source, in the pixels of that level. */
static inline FloatBox screen_quad_source_at(const ScreenQuad *quad, int level)
{
    float scale = 1.0F / (float)(1 << level);
    FloatBox source = quad->source;

    return (FloatBox){source.x * scale, source.y * scale, source.width * scale,
                      source.height * scale};
}

#endif
