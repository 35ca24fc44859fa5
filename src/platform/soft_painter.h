/* The software painter. SDL has one too, but it is several times slower at
 * tints, turns and glows, and it allocates for each. This one uses no SDL. */
#ifndef PLATFORM_SOFT_PAINTER_H
#define PLATFORM_SOFT_PAINTER_H

#include "platform/media.h"
#include "platform/stamps.h"

typedef struct {
    Pixel *pixels;
    int width, height;
    int stride; /* Pixels from one row to the next. */
} Canvas;

/* A zeroed one is ready. It allocates only when the canvas changes size. */
typedef struct {
    Canvas canvas;
    Box clip;
    Stamps *stamps;
    Pixel *samples; /* One row, on its way from an image to the canvas. */
} SoftPainter;

/* Covers the whole canvas with opaque pixels. */
void soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media, const DrawList *list);

void soft_painter_free(SoftPainter *painter);

#endif
