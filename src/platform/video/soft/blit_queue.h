/* The software painter's queue of work. A large canvas is far bigger than the
 * processor's cache, and waiting for memory would take longer than blending. So
 * strokes are collected, then all are done for one strip of rows at a time.
 *
 * That also lets it skip what has not changed (damage.h), and share the strips
 * of a heavy frame between cores (pool.h). */
#ifndef PLATFORM_VIDEO_SOFT_BLIT_QUEUE_H
#define PLATFORM_VIDEO_SOFT_BLIT_QUEUE_H

#include "platform/video/soft/sprite_cache.h"

typedef struct {
    Pixel *pixels;
    int width, height;
    int stride; /* Pixels from one row to the next. */
} Canvas;

typedef struct {
    enum { STROKE_STAMP, STROKE_SAMPLED, STROKE_FILL } type;
    Pixel tint;
    Box shown;     /* The part that is not clipped. It must lie within the canvas. */
    Hash identity; /* Of whatever else decides its pixels. */
    union {
        Stamp stamp;
        Raster raster; /* For the other two types. */
    };
} Stroke;

/* The parts of a canvas that a frame has painted. None is empty. */
typedef struct {
    const Box *boxes;
    int count;
} Changes;

typedef struct Strokes Strokes;

/* For canvases of this size. */
Strokes *strokes_new(int width, int height);
void strokes_free(Strokes *strokes);

/* Starts a frame, whose strokes must hide all that is there. `kept` says that
 * the canvas still holds the last one. */
void strokes_begin(Strokes *strokes, Canvas canvas, bool kept);

/* Queues a stroke. A full queue is flushed first. */
void strokes_add(Strokes *strokes, const Stroke *stroke);

/* Does the strokes so far, in the order in which they were added. */
void strokes_flush(Strokes *strokes);

/* Does the rest. The result lasts until the next frame. */
Changes strokes_end(Strokes *strokes);

#endif
