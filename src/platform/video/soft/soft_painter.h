/* The software painter. SDL has one too, but it is several times slower at
 * tints, turns and glows, and it allocates for each. This one goes:
 *
 *     screen quad -> raster (-> cached sprite) -> blit -> rows of pixels */
#ifndef PLATFORM_VIDEO_SOFT_SOFT_PAINTER_H
#define PLATFORM_VIDEO_SOFT_SOFT_PAINTER_H

#include "platform/assets/media.h"
#include "platform/video/soft/blit_queue.h"
#include "platform/video/soft/sprite_cache.h"

/* A zeroed painter is ready to use. It allocates only when the canvas changes size,
 * and for glyphs that are not in its cache. */
typedef struct {
    Canvas canvas;
    Box clip;
    SpriteCache *sprites, *slices; /* Apart, so that passing sprites evict no backdrop. */
    GlyphCache *glyphs;
    BlitQueue *queue;
} SoftPainter;

/* Leaves the whole canvas opaque. On the same canvas as last time, it paints only
 * what differs from that frame. */
DirtyRects soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media,
                              const DrawList *list);

/* Makes the next frame paint every pixel, for when the canvas may have been overwritten. */
void soft_painter_invalidate(SoftPainter *painter);

void soft_painter_free(SoftPainter *painter);

#endif
