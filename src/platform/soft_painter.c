#include "platform/soft_painter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "platform/layout.h"

enum {
    HEADING_STEP = ANGLE_TURN / 64,
    TURNED_STAMP_SHARE = 8, /* Above an eighth of the picture's height, those steps would show. */
    POOL_PICTURES = 3,      /* The stamps have room for three pictures full... */
    POOL_EXTRA = 1 << 20    /* ...and this many pixels more. */
};

static const Pixel BLACK = 0xff000000;

static Pixel *pixel_at(const SoftPainter *painter, int x, int y)
{
    return painter->canvas.pixels + (ptrdiff_t)y * painter->canvas.stride + x;
}

static void paint_direct(SoftPainter *painter, const Patch *patch)
{
    Raster raster = raster_begin(patch, painter->clip);
    Box bounds = raster.bounds;

    for (int y = bounds.y; y < bounds.y + bounds.height && bounds.width > 0; y++) {
        Span span = raster_span(&raster, y);
        Pixel *row = pixel_at(painter, span.x, y);

        if (patch->kind == PATCH_SOLID) {
            row_fill(row, span.count, patch->tint);
        } else {
            raster_sample(&raster, y, span, painter->samples);
            row_blend(row, painter->samples, span.count, patch->tint);
        }
    }
}

static void paint_stamp(const SoftPainter *painter, const Stamp *stamp, Pixel tint)
{
    const Box shown = box_overlap(stamp->bounds, painter->clip);

    for (int y = shown.y; y < shown.y + shown.height; y++) {
        const StampRow *row = &stamp->rows[y - stamp->bounds.y];
        int start = stamp->bounds.x + row->x;
        int left = int_max(start, shown.x);
        int count = int_min(start + row->count, shown.x + shown.width) - left;

        if (count <= 0) {
            continue;
        }
        const Pixel *source = stamp->pixels + row->start + (left - start);
        if (row->opaque && tint == PIXEL_WHITE) {
            memcpy(pixel_at(painter, left, y), source, (size_t)count * sizeof(Pixel));
        } else {
            row_blend(pixel_at(painter, left, y), source, count, tint);
        }
    }
}

/* Puts a sprite on whole pixels and one of a few headings, so that it needs few
 * stamps. Its size is rounded up, so that no gap opens between tiles. */
static Patch settle(Patch patch)
{
    const float rounding_error = 0.01F;
    Area area = patch.target;

    patch.target = (Area){floorf(area.x + 0.5F), floorf(area.y + 0.5F),
                          ceilf(area.width - rounding_error), ceilf(area.height - rounding_error)};
    patch.heading = (patch.heading + HEADING_STEP / 2) / HEADING_STEP * HEADING_STEP % ANGLE_TURN;
    return patch;
}

static bool can_settle(const SoftPainter *painter, const Patch *patch)
{
    float limit = (float)painter->canvas.height / TURNED_STAMP_SHARE;

    return patch->kind == PATCH_SPRITE &&
           (patch->heading % ANGLE_RIGHT == 0 ||
            (patch->target.width <= limit && patch->target.height <= limit));
}

static void paint(void *self, const Patch *patch)
{
    SoftPainter *painter = self;
    bool settles = can_settle(painter, patch);
    Patch placed = settles ? settle(*patch) : *patch;
    Stamp stamp;

    if ((settles || patch->kind == PATCH_GLYPH) && stamps_get(painter->stamps, &placed, &stamp)) {
        paint_stamp(painter, &stamp, patch->tint);
    } else {
        paint_direct(painter, patch);
    }
}

static void clip(void *self, Box box)
{
    ((SoftPainter *)self)->clip = box;
}

void soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media, const DrawList *list)
{
    Box letterbox = layout_letterbox(canvas.width, canvas.height);

    if (canvas.width != painter->canvas.width || canvas.height != painter->canvas.height) {
        soft_painter_free(painter);
        painter->stamps =
            stamps_new(POOL_PICTURES * letterbox.width * letterbox.height + POOL_EXTRA);
        painter->samples = memory_new((size_t)canvas.width + ROW_STEP, sizeof(Pixel));
    }
    painter->canvas = canvas;
    for (int y = 0; y < canvas.height; y++) {
        row_fill(pixel_at(painter, 0, y), canvas.width, BLACK);
    }
    layout_paint(list, media, letterbox, &(Painter){painter, clip, paint});
}

void soft_painter_free(SoftPainter *painter)
{
    stamps_free(painter->stamps);
    free(painter->samples);
    *painter = (SoftPainter){0};
}
