#include "platform/video/soft/soft_painter.h"

#include <math.h>

#include "platform/assets/media_use.h"
#include "platform/video/viewport.h"

enum {
    HEADING_STEP = ANGLE_TURN / 64,
    TURNED_SPRITE_SHARE = 8 /* Above an eighth of the canvas's height, the steps would show. */
};

/* Puts a sprite on whole pixels and one of a few headings, so that it needs few
 * cache entries. Its size is rounded up, so that no gap opens between tiles. */
static ScreenQuad snap_to_pixels(ScreenQuad quad)
{
    const float rounding_error = 0.01F;
    FloatBox area = quad.target;

    quad.target =
        (FloatBox){floorf(area.x + 0.5F), floorf(area.y + 0.5F), ceilf(area.width - rounding_error),
                   ceilf(area.height - rounding_error)};
    quad.heading = (quad.heading + HEADING_STEP / 2) / HEADING_STEP * HEADING_STEP % ANGLE_TURN;
    return quad;
}

static bool can_snap(const SoftPainter *painter, const ScreenQuad *quad)
{
    float limit = (float)painter->canvas.height / TURNED_SPRITE_SHARE;

    return quad->kind == QUAD_SPRITE &&
           (quad->heading % ANGLE_RIGHT == 0 ||
            (quad->target.width <= limit && quad->target.height <= limit));
}

static void paint_raster(SoftPainter *painter, const ScreenQuad *quad, Raster raster)
{
    blit_queue_add(painter->queue, &(Blit){quad->kind == QUAD_SOLID ? BLIT_FILL : BLIT_SAMPLED,
                                           quad->tint, box_overlap(raster.bounds, painter->clip),
                                           screen_quad_hash(quad), .raster = raster});
    if (quad->kind == QUAD_GLYPH) { /* The next glyph may free the image that this one reads. */
        blit_queue_flush(painter->queue);
    }
}

static void paint_sampled(SoftPainter *painter, const ScreenQuad *quad)
{
    paint_raster(painter, quad, raster_begin(quad, painter->clip));
}

static void paint_slice(SoftPainter *painter, SpriteCache *cache, const ScreenQuad *quad, int slice)
{
    TiledSprite sprite;

    if (sprite_cache_get(cache, quad, slice, &sprite)) {
        blit_queue_add(painter->queue,
                       &(Blit){BLIT_CACHED, quad->tint, box_overlap(sprite.bounds, painter->clip),
                               screen_quad_hash(quad), .sprite = sprite});
    } else {
        paint_raster(painter, quad, sprite_slice_raster(quad, slice));
    }
}

/* Of a quad that is any wider, most of each slice would never show. */
static int widest_slice(int shown_width)
{
    return int_min(2 * shown_width, WIDEST_SLICE);
}

static void paint_cached(SoftPainter *painter, const ScreenQuad *quad)
{
    bool upright = quad->heading % (ANGLE_TURN / 2) == 0;
    float most_width = quad->target.width + (upright ? 0 : quad->target.height);

    if (quad->target.width + quad->target.height <= LARGEST_WHOLE_SPRITE) {
        paint_slice(painter, painter->sprites, quad, WHOLE_SPRITE);
    } else if (most_width > (float)widest_slice(painter->clip.width)) {
        paint_sampled(painter, quad);
    } else {
        Box shown = raster_begin(quad, painter->clip).bounds;
        int last = sprite_slice_at(quad, shown.y + shown.height - 1);

        for (int slice = sprite_slice_at(quad, shown.y);
             slice <= last && shown.width > 0 && shown.height > 0; slice++) {
            paint_slice(painter, painter->slices, quad, slice);
        }
    }
}

/* The cache would only hold a second copy of such a quad's image. */
static bool is_large_and_unscaled(const ScreenQuad *quad)
{
    return quad->target.width + quad->target.height > LARGEST_WHOLE_SPRITE && quad->heading == 0 &&
           quad->target.width == quad->source.width && quad->target.height == quad->source.height;
}

static void paint(void *self, const ScreenQuad *quad)
{
    SoftPainter *painter = self;

    if (can_snap(painter, quad)) {
        ScreenQuad snapped = snap_to_pixels(*quad);

        if (is_large_and_unscaled(&snapped)) {
            paint_sampled(painter, &snapped);
        } else {
            paint_cached(painter, &snapped);
        }
    } else if (quad->kind == QUAD_GLYPH) {
        paint_cached(painter, quad);
    } else {
        paint_sampled(painter, quad);
    }
}

static void clip(void *self, Box box)
{
    ((SoftPainter *)self)->clip = box;
}

static void paint_black(SoftPainter *painter, Media *media)
{
    Canvas canvas = painter->canvas;
    FloatBox all = {0, 0, (float)canvas.width, (float)canvas.height};

    clip(painter, (Box){0, 0, canvas.width, canvas.height});
    paint(painter,
          &(ScreenQuad){QUAD_SOLID, media_image(media, 0), .target = all, .tint = PIXEL_BLACK});
}

/* The caches are measured in pictures, but the number of glyphs and bullets does not shrink with
 * the window. */
static void make_caches(SoftPainter *painter, Canvas canvas, Box letterbox)
{
    enum { SPARE_TILES = 4096 };
    int picture = tiles_most_room(letterbox);

    painter->sprites =
        sprite_cache_new((SpriteCacheLimits){.first_tiles = picture / 8 + SPARE_TILES,
                                             .most_tiles = 4 * picture + SPARE_TILES,
                                             .tiles_a_frame = picture / 4 + SPARE_TILES,
                                             .widest = LARGEST_WHOLE_SPRITE});
    painter->slices = sprite_cache_new((SpriteCacheLimits){.first_tiles = picture * 5 / 4,
                                                           .most_tiles = picture * 5 / 4,
                                                           .tiles_a_frame = picture / 4 + 1,
                                                           .widest = widest_slice(canvas.width)});
    painter->glyphs = glyph_cache_new();
}

DirtyRects soft_painter_paint(SoftPainter *painter, Canvas canvas, Media *media,
                              const DrawList *list)
{
    Box letterbox = viewport_letterbox(viewport_picture_size(list), canvas.width, canvas.height);

    if (canvas.width != painter->canvas.width || canvas.height != painter->canvas.height) {
        soft_painter_free(painter);
        make_caches(painter, canvas, letterbox);
        painter->queue = blit_queue_new(canvas.width, canvas.height);
    }
    sprite_cache_begin_frame(painter->sprites);
    sprite_cache_begin_frame(painter->slices);
    blit_queue_begin(painter->queue, canvas, canvas.pixels == painter->canvas.pixels);
    painter->canvas = canvas;
    paint_black(painter, media);
    viewport_paint(list, media, letterbox,
                   &(Painter){painter, clip, paint, .glyphs = painter->glyphs});
    return blit_queue_end(painter->queue);
}

void soft_painter_invalidate(SoftPainter *painter)
{
    painter->canvas.pixels = NULL;
}

void soft_painter_free(SoftPainter *painter)
{
    sprite_cache_free(painter->sprites);
    sprite_cache_free(painter->slices);
    glyph_cache_free(painter->glyphs);
    blit_queue_free(painter->queue);
    *painter = (SoftPainter){0};
}
