/* The software painter. SDL has one too, but it is several times slower at
 * tints, turns and glows, and it allocates for each. This one uses no SDL:
 *
 *     patch -> raster (-> stamp) -> stroke -> rows of pixels */
#ifndef PLATFORM_SOFT_PAINTER_H
#define PLATFORM_SOFT_PAINTER_H

#include "platform/media.h"
#include "platform/strokes.h"

/* A zeroed one is ready. It allocates only when the canvas changes size. */
typedef struct {
    Canvas canvas;
    Box clip;
    Stamps *stamps;
    Strokes *strokes;
} SoftPainter;

/* Covers the whole canvas with opaque pixels. */
void soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media, const DrawList *list);

void soft_painter_free(SoftPainter *painter);

#endif
