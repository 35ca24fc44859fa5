#include "platform/strokes.h"

#include <string.h>

#include "io/arena.h"

enum { QUEUE_LENGTH = 8192, STRIP_PIXELS = 128 * 1024 };

typedef struct {
    int top, bottom; /* The bottom row is not included. */
} Rows;

struct Strokes {
    int count;
    Rows rows[QUEUE_LENGTH]; /* Kept apart, so that it is quick to find a strip's strokes. */
    Stroke queue[QUEUE_LENGTH];
    Pixel samples[]; /* One row, on its way from an image to the canvas. */
};

Strokes *strokes_new(int width)
{
    return memory_new(1, sizeof(Strokes) + (size_t)(width + ROW_STEP) * sizeof(Pixel));
}

static Pixel *pixel_at(Canvas canvas, int x, int y)
{
    return canvas.pixels + (ptrdiff_t)y * canvas.stride + x;
}

static void do_stamp(Canvas canvas, const Stroke *stroke, Rows rows)
{
    const Stamp stamp = stroke->stamp;
    const Box shown = stroke->shown;
    const Pixel tint = stroke->tint;

    for (int y = rows.top; y < rows.bottom; y++) {
        const StampRow *row = &stamp.rows[y - stamp.bounds.y];
        int start = stamp.bounds.x + row->x;
        int left = int_max(start, shown.x);
        int count = int_min(start + row->count, shown.x + shown.width) - left;

        if (count <= 0) {
            continue;
        }
        const Pixel *source = stamp.pixels + row->start + (left - start);
        if (row->opaque && tint == PIXEL_WHITE) {
            memcpy(pixel_at(canvas, left, y), source, (size_t)count * sizeof(Pixel));
        } else {
            row_blend(pixel_at(canvas, left, y), source, count, tint);
        }
    }
}

static void do_raster(Canvas canvas, Stroke *stroke, Rows rows, Pixel *samples)
{
    for (int y = rows.top; y < rows.bottom; y++) {
        Span span = raster_span(&stroke->raster, y);
        Pixel *row = pixel_at(canvas, span.x, y);

        if (stroke->type == STROKE_FILL) {
            row_fill(row, span.count, stroke->tint);
        } else {
            raster_sample(&stroke->raster, y, span, samples);
            row_blend(row, samples, span.count, stroke->tint);
        }
    }
}

static void do_strip(Strokes *strokes, Canvas canvas, Rows strip)
{
    for (int i = 0; i < strokes->count; i++) {
        Rows rows = {int_max(strokes->rows[i].top, strip.top),
                     int_min(strokes->rows[i].bottom, strip.bottom)};

        if (rows.top >= rows.bottom) {
            continue;
        }
        if (strokes->queue[i].type == STROKE_STAMP) {
            do_stamp(canvas, &strokes->queue[i], rows);
        } else {
            do_raster(canvas, &strokes->queue[i], rows, strokes->samples);
        }
    }
}

void strokes_finish(Strokes *strokes, Canvas canvas)
{
    int height = STRIP_PIXELS / canvas.width + 1;

    for (int top = 0; top < canvas.height; top += height) {
        do_strip(strokes, canvas, (Rows){top, top + height});
    }
    strokes->count = 0;
}

void strokes_add(Strokes *strokes, Canvas canvas, const Stroke *stroke)
{
    Box shown = stroke->shown;

    if (strokes->count == QUEUE_LENGTH) {
        strokes_finish(strokes, canvas);
    }
    if (shown.width > 0 && shown.height > 0) {
        strokes->rows[strokes->count] = (Rows){shown.y, shown.y + shown.height};
        strokes->queue[strokes->count++] = *stroke;
    }
}
