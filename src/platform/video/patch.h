/* What a painter is given: rectangles of images, in the window's own pixels. */
#ifndef PLATFORM_VIDEO_PATCH_H
#define PLATFORM_VIDEO_PATCH_H

#include <string.h>

#include "engine/draw.h"
#include "platform/assets/image.h"

typedef struct {
    float x, y, width, height;
} Area;

typedef enum {
    PATCH_SPRITE, /* Will be seen again, and may be nudged onto whole pixels. */
    PATCH_GLYPH,  /* Will be seen again, and must stay exactly where it is. */
    PATCH_FLUID,  /* Will not be seen again at this size. */
    PATCH_SOLID   /* Its image is plain white. */
} PatchKind;

typedef struct {
    PatchKind kind;
    Image *image;
    Area source;   /* In the pixels of the image's first level. */
    Area target;   /* Before it is turned about its centre. At least a pixel each way. */
    Angle heading; /* From 0 up to ANGLE_TURN. */
    Pixel tint;    /* Premultiplied. Its alpha is zero for a glow. */
} Patch;

typedef struct {
    void *self; /* Handed to the two below. */
    void (*clip)(void *self, Box box);
    void (*paint)(void *self, const Patch *patch);
} Painter;

/* What two boxes share. If that is nothing, its width or height is zero. */
static inline Box box_overlap(Box a, Box b)
{
    int left = int_max(a.x, b.x);
    int top = int_max(a.y, b.y);

    return (Box){left, top, int_max(int_min(a.x + a.width, b.x + b.width) - left, 0),
                 int_max(int_min(a.y + a.height, b.y + b.height) - top, 0)};
}

/* A hash of all that decides a patch's pixels, but for its tint. */
static inline Hash patch_hash(const Patch *patch)
{
    const Area areas[] = {patch->source, patch->target};
    int64_t words[4];
    Hash hash = hash_number(HASH_START + patch->image->loaded.version, patch->heading);

    memcpy(words, areas, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = hash_number(hash, words[i]);
    }
    return hash;
}

/* The smallest of the image's levels that has a pixel for each one that is painted. */
static inline int patch_level(const Patch *patch)
{
    float across = patch->source.width / patch->target.width;
    float down = patch->source.height / patch->target.height;
    int shrink = (int)(across > down ? across : down);
    int level = 0;

    while (2 << level <= shrink && level + 1 < patch->image->level_count) {
        level++;
    }
    return level;
}

/* The source, in the pixels of that level. */
static inline Area patch_source_at(const Patch *patch, int level)
{
    float scale = 1.0F / (float)(1 << level);
    Area source = patch->source;

    return (Area){source.x * scale, source.y * scale, source.width * scale, source.height * scale};
}

#endif
