#include "platform/video/soft/blit_queue.h"

#include <stdlib.h>
#include <string.h>

#include "io/arena.h"
#include "platform/thread_pool.h"
#include "platform/video/soft/dirty_rects.h"

enum { QUEUE_LENGTH = 8192, HEAVY_PIXELS = 3 * 1024 * 1024 };

typedef struct {
    int top, bottom; /* The bottom row is not included. */
} RowRange;

struct BlitQueue {
    Canvas canvas;
    bool paint_all; /* This frame paints every pixel, changed or not. */
    DirtyGrid grid;
    ThreadPool *pool;
    Box *boxes;     /* What is being painted: at most one for each strip. */
    Pixel *samples; /* For each box, a row on its way from an image to the canvas. */
    int count;
    int64_t pixels;              /* The total area of the queued blits. */
    RowRange rows[QUEUE_LENGTH]; /* Kept apart, so that it is quick to find a strip's blits. */
    Blit blits[QUEUE_LENGTH];
};

BlitQueue *blit_queue_new(int width, int height)
{
    BlitQueue *queue = memory_new(1, sizeof *queue);

    queue->grid = dirty_grid_new(width, height);
    queue->pool = thread_pool_new();
    queue->boxes = memory_new((size_t)queue->grid.strips, sizeof(Box));
    queue->samples =
        memory_new((size_t)queue->grid.strips * (size_t)(width + ROW_STEP), sizeof(Pixel));
    return queue;
}

void blit_queue_free(BlitQueue *queue)
{
    if (queue) {
        thread_pool_free(queue->pool);
        free(queue->grid.cells);
        free(queue->boxes);
        free(queue->samples);
        free(queue);
    }
}

static Pixel *pixel_at(Canvas canvas, int x, int y)
{
    return canvas.pixels + (ptrdiff_t)y * canvas.stride + x;
}

static PixelRun run_within(PixelRun run, Box box)
{
    int left = int_max(run.x, box.x);

    return (PixelRun){left, int_min(run.x + run.count, box.x + box.width) - left};
}

static void blit_cached(Canvas canvas, const Blit *blit, Box box)
{
    const CachedSprite sprite = blit->sprite;
    const Pixel tint = blit->tint;
    const SpriteRow *row = &sprite.rows[box.y - sprite.bounds.y];
    const SpriteRow *end = row + box.height;
    Pixel *line = pixel_at(canvas, 0, box.y);

    for (; row < end; row++, line += canvas.stride) {
        int start = sprite.bounds.x + row->x;
        PixelRun run = run_within((PixelRun){start, row->count}, box);

        if (run.count <= 0) {
            continue;
        }
        const Pixel *source = sprite.pixels + row->start + (run.x - start);
        if (row->opaque && tint == PIXEL_WHITE) {
            memcpy(line + run.x, source, (size_t)run.count * sizeof(Pixel));
        } else {
            row_blend(line + run.x, source, run.count, tint);
        }
    }
}

static void blit_raster(Canvas canvas, const Blit *blit, Box box, Pixel *samples)
{
    for (int y = box.y; y < box.y + box.height; y++) {
        PixelRun run = run_within(raster_run(&blit->raster, y), box);

        if (run.count <= 0) {
            continue;
        }
        if (blit->type == BLIT_FILL) {
            row_fill(pixel_at(canvas, run.x, y), run.count, blit->tint);
        } else {
            raster_sample(&blit->raster, y, run, samples);
            row_blend(pixel_at(canvas, run.x, y), samples, run.count, blit->tint);
        }
    }
}

/* Runs on a worker thread. It writes only to its own box and its own samples. */
static void paint_box(void *context, int number)
{
    const BlitQueue *queue = context;
    const Box box = queue->boxes[number];
    Pixel *samples = queue->samples + (ptrdiff_t)number * (queue->canvas.width + ROW_STEP);

    for (int i = 0; i < queue->count; i++) {
        if (queue->rows[i].top >= box.y + box.height || queue->rows[i].bottom <= box.y) {
            continue;
        }
        const Blit *blit = &queue->blits[i];
        Box part = box_overlap(blit->shown, box);
        if (part.width == 0) {
            continue;
        }
        if (blit->type == BLIT_CACHED) {
            blit_cached(queue->canvas, blit, part);
        } else {
            blit_raster(queue->canvas, blit, part, samples);
        }
    }
}

static void paint_boxes(BlitQueue *queue, int count)
{
    thread_pool_run(queue->pool, paint_box, queue, count,
                    queue->paint_all || queue->pixels >= HEAVY_PIXELS);
    queue->count = 0;
    queue->pixels = 0;
}

void blit_queue_begin(BlitQueue *queue, Canvas canvas, bool kept)
{
    queue->canvas = canvas;
    queue->paint_all = !kept;
}

void blit_queue_add(BlitQueue *queue, const Blit *blit)
{
    Box shown = blit->shown;

    if (queue->count == QUEUE_LENGTH) {
        blit_queue_flush(queue);
    }
    if (shown.width > 0 && shown.height > 0) {
        Hash hash = hash_number(blit->content, (int64_t)blit->tint << 2 | blit->type);
        hash = hash_number(hash, (int64_t)shown.x << 32 | shown.y);
        hash = hash_number(hash, (int64_t)shown.width << 32 | shown.height);
        dirty_grid_mark(&queue->grid, shown, hash);

        queue->pixels += (int64_t)shown.width * shown.height;
        queue->rows[queue->count] = (RowRange){shown.y, shown.y + shown.height};
        queue->blits[queue->count++] = *blit;
    }
}

/* The dirty rectangles are not known until the frame ends, so this paints every strip. */
void blit_queue_flush(BlitQueue *queue)
{
    for (int strip = 0; strip < queue->grid.strips; strip++) {
        queue->boxes[strip] = dirty_grid_strip(&queue->grid, strip);
    }
    paint_boxes(queue, queue->grid.strips);
    queue->paint_all = true;
}

DirtyRects blit_queue_end(BlitQueue *queue)
{
    int count = 0;

    for (int strip = 0; strip < queue->grid.strips; strip++) {
        Box changed = dirty_grid_take(&queue->grid, strip);
        queue->boxes[count] = queue->paint_all ? dirty_grid_strip(&queue->grid, strip) : changed;
        count += queue->boxes[count].width > 0;
    }
    paint_boxes(queue, count);
    return (DirtyRects){queue->boxes, count};
}
