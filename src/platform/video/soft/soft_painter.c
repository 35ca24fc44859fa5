#include "platform/video/soft/soft_painter.h"

#include <math.h>

#include "platform/assets/media_use.h"
#include "platform/video/layout.h"

enum {
    HEADING_STEP = ANGLE_TURN / 64,
    TURNED_STAMP_SHARE = 8, /* Above an eighth of the picture's height, those steps would show. */
    POOL_PICTURES = 3,      /* The stamps have room for three pictures full... */
    POOL_EXTRA = 1 << 20    /* ...and this many pixels more. */
};

static const Pixel BLACK = 0xff000000;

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

/* Returns false if the patch is too large to have a stamp. */
static bool paint_stamped(SoftPainter *painter, Patch patch)
{
    Stamp stamp;
    StampResult result;

    while ((result = stamps_get(painter->stamps, &patch, &stamp)) == STAMP_NO_ROOM) {
        strokes_flush(painter->strokes); /* They use the old stamps. */
        stamps_clear(painter->stamps);
    }
    if (result == STAMP_READY) {
        Box shown = box_overlap(stamp.bounds, painter->clip);
        strokes_add(painter->strokes,
                    &(Stroke){STROKE_STAMP, patch.tint, shown, patch_hash(&patch), .stamp = stamp});
    }
    return result == STAMP_READY;
}

static void paint(void *self, const Patch *patch)
{
    SoftPainter *painter = self;

    if (patch->kind == PATCH_GLYPH && paint_stamped(painter, *patch)) {
        return;
    }
    if (can_settle(painter, patch) && paint_stamped(painter, settle(*patch))) {
        return;
    }
    Raster raster = raster_begin(patch, painter->clip);
    strokes_add(painter->strokes,
                &(Stroke){patch->kind == PATCH_SOLID ? STROKE_FILL : STROKE_SAMPLED, patch->tint,
                          raster.bounds, patch_hash(patch), .raster = raster});
}

static void clip(void *self, Box box)
{
    ((SoftPainter *)self)->clip = box;
}

static void paint_black(SoftPainter *painter, Media *media)
{
    Canvas canvas = painter->canvas;
    Area all = {0, 0, (float)canvas.width, (float)canvas.height};

    clip(painter, (Box){0, 0, canvas.width, canvas.height});
    paint(painter, &(Patch){PATCH_SOLID, media_image(media, 0), .target = all, .tint = BLACK});
}

Changes soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media, const DrawList *list)
{
    Box letterbox = layout_letterbox(layout_picture_size(list), canvas.width, canvas.height);

    if (canvas.width != painter->canvas.width || canvas.height != painter->canvas.height) {
        soft_painter_free(painter);
        painter->stamps =
            stamps_new(POOL_PICTURES * letterbox.width * letterbox.height + POOL_EXTRA);
        painter->strokes = strokes_new(canvas.width, canvas.height);
    }
    strokes_begin(painter->strokes, canvas, canvas.pixels == painter->canvas.pixels);
    painter->canvas = canvas;
    paint_black(painter, media);
    layout_paint(list, media, letterbox, &(Painter){painter, clip, paint});
    return strokes_end(painter->strokes);
}

void soft_painter_forget(SoftPainter *painter)
{
    painter->canvas.pixels = NULL;
}

void soft_painter_free(SoftPainter *painter)
{
    stamps_free(painter->stamps);
    strokes_free(painter->strokes);
    *painter = (SoftPainter){0};
}
