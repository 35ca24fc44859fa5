#include "platform/video/soft/blit_queue.h"

#include <stdlib.h>
#include <string.h>

#include "io/arena.h"
#include "platform/thread_pool.h"
#include "platform/video/soft/dirty_rects.h"

enum { QUEUE_LENGTH = 8192, HEAVY_PIXELS = 3 * 1024 * 1024 };

typedef struct {
    int top, bottom; /* The bottom row is not included. */
} Rows;

struct Strokes {
    Canvas canvas;
    bool whole; /* This frame paints every pixel, changed or not. */
    Damage damage;
    ThreadPool *pool;
    Box *boxes;     /* What is being painted: at most one for each strip. */
    Pixel *samples; /* For each box, a row on its way from an image to the canvas. */
    int count;
    int64_t pixels;          /* What the queue covers, in all. */
    Rows rows[QUEUE_LENGTH]; /* Kept apart, so that it is quick to find a strip's strokes. */
    Stroke queue[QUEUE_LENGTH];
};

Strokes *strokes_new(int width, int height)
{
    Strokes *strokes = memory_new(1, sizeof *strokes);

    strokes->damage = damage_new(width, height);
    strokes->pool = thread_pool_new();
    strokes->boxes = memory_new((size_t)strokes->damage.strips, sizeof(Box));
    strokes->samples =
        memory_new((size_t)strokes->damage.strips * (size_t)(width + ROW_STEP), sizeof(Pixel));
    return strokes;
}

void strokes_free(Strokes *strokes)
{
    if (strokes) {
        thread_pool_free(strokes->pool);
        free(strokes->damage.cells);
        free(strokes->boxes);
        free(strokes->samples);
        free(strokes);
    }
}

static Pixel *pixel_at(Canvas canvas, int x, int y)
{
    return canvas.pixels + (ptrdiff_t)y * canvas.stride + x;
}

static Span span_within(Span span, Box box)
{
    int left = int_max(span.x, box.x);

    return (Span){left, int_min(span.x + span.count, box.x + box.width) - left};
}

static void do_stamp(Canvas canvas, const Stroke *stroke, Box box)
{
    const Stamp stamp = stroke->stamp;
    const Pixel tint = stroke->tint;
    const StampRow *row = &stamp.rows[box.y - stamp.bounds.y];
    const StampRow *end = row + box.height;
    Pixel *line = pixel_at(canvas, 0, box.y);

    for (; row < end; row++, line += canvas.stride) {
        int start = stamp.bounds.x + row->x;
        Span span = span_within((Span){start, row->count}, box);

        if (span.count <= 0) {
            continue;
        }
        const Pixel *source = stamp.pixels + row->start + (span.x - start);
        if (row->opaque && tint == PIXEL_WHITE) {
            memcpy(line + span.x, source, (size_t)span.count * sizeof(Pixel));
        } else {
            row_blend(line + span.x, source, span.count, tint);
        }
    }
}

static void do_raster(Canvas canvas, const Stroke *stroke, Box box, Pixel *samples)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        Span span = span_within(raster_span(&stroke->raster, y), box);

        if (span.count <= 0) {
            continue;
        }
        if (stroke->type == STROKE_FILL) {
            row_fill(pixel_at(canvas, span.x, y), span.count, stroke->tint);
        } else {
            raster_sample(&stroke->raster, y, span, samples);
            row_blend(pixel_at(canvas, span.x, y), samples, span.count, stroke->tint);
        }
    }
}

/* A Job. It writes only to its own box and its own samples. */
static void do_box(void *context, int number)
{
    const Strokes *strokes = context;
    const Box box = strokes->boxes[number];
    Pixel *samples = strokes->samples + (ptrdiff_t)number * (strokes->canvas.width + ROW_STEP);

    for (int i = 0; i < strokes->count; i++) {
        if (strokes->rows[i].top >= box.y + box.height || strokes->rows[i].bottom <= box.y) {
            continue;
        }
        const Stroke *stroke = &strokes->queue[i];
        Box part = box_overlap(stroke->shown, box);
        if (part.width == 0) {
            continue;
        }
        if (stroke->type == STROKE_STAMP) {
            do_stamp(strokes->canvas, stroke, part);
        } else {
            do_raster(strokes->canvas, stroke, part, samples);
        }
    }
}

static void do_boxes(Strokes *strokes, int count)
{
    thread_pool_run(strokes->pool, do_box, strokes, count,
                    strokes->whole || strokes->pixels >= HEAVY_PIXELS);
    strokes->count = 0;
    strokes->pixels = 0;
}

void strokes_begin(Strokes *strokes, Canvas canvas, bool kept)
{
    strokes->canvas = canvas;
    strokes->whole = !kept;
}

void strokes_add(Strokes *strokes, const Stroke *stroke)
{
    Box shown = stroke->shown;

    if (strokes->count == QUEUE_LENGTH) {
        strokes_flush(strokes);
    }
    if (shown.width > 0 && shown.height > 0) {
        Hash identity = hash_number(stroke->identity, (int64_t)stroke->tint << 2 | stroke->type);
        identity = hash_number(identity, (int64_t)shown.x << 32 | shown.y);
        identity = hash_number(identity, (int64_t)shown.width << 32 | shown.height);
        damage_note(&strokes->damage, shown, identity);

        strokes->pixels += (int64_t)shown.width * shown.height;
        strokes->rows[strokes->count] = (Rows){shown.y, shown.y + shown.height};
        strokes->queue[strokes->count++] = *stroke;
    }
}

/* What will have changed is not known before the frame's end, so all is painted. */
void strokes_flush(Strokes *strokes)
{
    for (int strip = 0; strip < strokes->damage.strips; strip++) {
        strokes->boxes[strip] = damage_strip(&strokes->damage, strip);
    }
    do_boxes(strokes, strokes->damage.strips);
    strokes->whole = true;
}

Changes strokes_end(Strokes *strokes)
{
    int count = 0;

    for (int strip = 0; strip < strokes->damage.strips; strip++) {
        Box changed = damage_take(&strokes->damage, strip);
        strokes->boxes[count] = strokes->whole ? damage_strip(&strokes->damage, strip) : changed;
        count += strokes->boxes[count].width > 0;
    }
    do_boxes(strokes, count);
    return (Changes){strokes->boxes, count};
}
