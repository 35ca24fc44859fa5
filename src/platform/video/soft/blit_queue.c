#include "platform/video/soft/blit_queue.h"

#include <stdlib.h>

#include "io/arena.h"
#include "platform/thread_pool.h"
#include "platform/video/soft/dirty_rects.h"

enum { QUEUE_LENGTH = 32768, HEAVY_PIXELS = 3 * 1024 * 1024, PREFETCH_DISTANCE = 4 };

enum { COVER_SEARCH = 16 }; /* A background is among the first blits. */

/* The blits that touch a strip, by their places in the queue. */
typedef struct {
    int count;
    uint16_t blits[QUEUE_LENGTH];
} StripBlits;

struct BlitQueue {
    Canvas canvas;
    bool paint_all; /* This frame paints every pixel, changed or not. */
    DirtyGrid grid;
    ThreadPool *pool;
    Box *boxes;     /* What is being painted: at most one for each strip. */
    Pixel *samples; /* For each box, a row on its way from an image to the canvas. */
    int count;
    int64_t pixels; /* The total area of the queued blits. */
    StripBlits *strips;
    Blit blits[QUEUE_LENGTH];
};

BlitQueue *blit_queue_new(int width, int height)
{
    BlitQueue *queue = memory_new(1, sizeof *queue);

    queue->grid = dirty_grid_new(width, height);
    queue->pool = thread_pool_new();
    queue->boxes = memory_new((size_t)queue->grid.strips, sizeof(Box));
    queue->strips = memory_new((size_t)queue->grid.strips, sizeof(StripBlits));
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
        free(queue->strips);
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
            SampleLine line = raster_line(&blit->raster, y, run);
            const Pixel *unscaled = row_unscaled(&line, run.count);

            if (!unscaled) {
                row_sample(samples, run.count, &line);
            }
            row_blend(pixel_at(canvas, run.x, y), unscaled ? unscaled : samples, run.count,
                      blit->tint);
        }
    }
}

static void paint_blit(Canvas canvas, const Blit *blit, Box box, Pixel *samples)
{
    Box part = box_overlap(blit->shown, box);

    if (part.width == 0) {
        return;
    }
    if (blit->type == BLIT_CACHED) {
        tiles_paint(&blit->sprite, blit->tint, canvas, part);
    } else {
        blit_raster(canvas, blit, part, samples);
    }
}

/* The columns of a box that a blit hides from top to bottom. */
static PixelRun run_hidden_by(const Blit *blit, Box box)
{
    bool opaque_box = blit->type == BLIT_FILL && blit->tint >> 24 == 0xff &&
                      blit->raster.edges[0].slope == 0 && blit->raster.edges[1].slope == 0;
    Box part = opaque_box ? box_overlap(blit->shown, box) : (Box){0};

    return part.height == box.height ? run_within(raster_run(&blit->raster, box.y), part)
                                     : (PixelRun){0};
}

/* Finds the last blit that hides most of a box, and paints those before it only where they show.
 * Returns how many that was. */
static int paint_around_cover(const BlitQueue *queue, const StripBlits *strip, Box box,
                              Pixel *samples)
{
    for (int cover = int_min(strip->count, COVER_SEARCH) - 1; cover > 0; cover--) {
        PixelRun hidden = run_hidden_by(&queue->blits[strip->blits[cover]], box);
        int right = hidden.x + hidden.count;

        if (hidden.count > box.width / 2) {
            for (int i = 0; i < cover; i++) {
                const Blit *blit = &queue->blits[strip->blits[i]];

                paint_blit(queue->canvas, blit, (Box){box.x, box.y, hidden.x - box.x, box.height},
                           samples);
                paint_blit(queue->canvas, blit,
                           (Box){right, box.y, box.x + box.width - right, box.height}, samples);
            }
            return cover;
        }
    }
    return 0;
}

/* Runs on a worker thread. It writes only to its own box and its own samples. */
static void paint_box(void *context, int number)
{
    const BlitQueue *queue = context;
    const Box box = queue->boxes[number];
    Pixel *samples = queue->samples + (ptrdiff_t)number * (queue->canvas.width + ROW_STEP);
    const StripBlits *strip = &queue->strips[box.y / STRIP_HEIGHT];

    for (int i = paint_around_cover(queue, strip, box, samples); i < strip->count; i++) {
        const Blit *blit = &queue->blits[strip->blits[i]];
        const Blit *soon =
            &queue->blits[strip->blits[int_min(i + PREFETCH_DISTANCE, strip->count - 1)]];

        /* Another core may have written it, and then it is slow to come. */
        __builtin_prefetch(soon);
        __builtin_prefetch(&soon->sprite.tiles);
        paint_blit(queue->canvas, blit, box, samples);
    }
}

static void paint_boxes(BlitQueue *queue, int count)
{
    thread_pool_run(queue->pool, paint_box, queue, count,
                    queue->paint_all || queue->pixels >= HEAVY_PIXELS);
    for (int strip = 0; strip < queue->grid.strips; strip++) {
        queue->strips[strip].count = 0;
    }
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
        for (int y = shown.y / STRIP_HEIGHT; y * STRIP_HEIGHT < shown.y + shown.height; y++) {
            StripBlits *strip = &queue->strips[y];
            strip->blits[strip->count++] = (uint16_t)queue->count;
        }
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
