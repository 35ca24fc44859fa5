/* The software painter's queue of work. A large canvas is far bigger than the
 * processor's cache, and waiting for memory would take longer than blending. So
 * strokes are collected, then all are done for one strip of rows at a time. */
#ifndef PLATFORM_STROKES_H
#define PLATFORM_STROKES_H

#include "platform/stamps.h"

typedef struct {
    Pixel *pixels;
    int width, height;
    int stride; /* Pixels from one row to the next. */
} Canvas;

typedef struct {
    enum { STROKE_STAMP, STROKE_SAMPLED, STROKE_FILL } type;
    Pixel tint;
    Box shown; /* The part that is not clipped. It must lie within the canvas. */
    union {
        Stamp stamp;
        Raster raster; /* For the other two types. */
    };
} Stroke;

typedef struct Strokes Strokes;

/* For canvases of this width. Release with free. */
Strokes *strokes_new(int width);

/* Queues a stroke. A full queue is finished first. */
void strokes_add(Strokes *strokes, Canvas canvas, const Stroke *stroke);

/* Does the strokes, in the order in which they were added, and empties the queue. */
void strokes_finish(Strokes *strokes, Canvas canvas);

#endif
