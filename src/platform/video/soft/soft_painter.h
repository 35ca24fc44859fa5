/* The software painter. SDL has one too, but it is several times slower at
 * tints, turns and glows, and it allocates for each. This one goes:
 *
 *     patch -> raster (-> stamp) -> stroke -> rows of pixels */
#ifndef PLATFORM_VIDEO_SOFT_SOFT_PAINTER_H
#define PLATFORM_VIDEO_SOFT_SOFT_PAINTER_H

#include "platform/assets/media.h"
#include "platform/video/soft/blit_queue.h"

/* A zeroed one is ready. It allocates only when the canvas changes size. */
typedef struct {
    Canvas canvas;
    Box clip;
    Stamps *stamps;
    Strokes *strokes;
} SoftPainter;

/* Leaves the whole canvas opaque. On the same canvas as last time, it paints only
 * what differs from that frame. */
Changes soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media, const DrawList *list);

/* Has the next frame painted whole, for when the last one may be lost. */
void soft_painter_forget(SoftPainter *painter);

void soft_painter_free(SoftPainter *painter);

#endif
