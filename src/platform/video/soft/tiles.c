#include "platform/video/soft/tiles.h"

#include <stddef.h>

/* As many rows of a sprite as a tile has, with clear pixels to their right. */
typedef struct {
    Pixel *rows[TILE_SIDE];
} Band;

static int most_tiles(Box bounds)
{
    return (bounds.width + TILE_SIDE - 1) / TILE_SIDE *
           ((bounds.height + TILE_SIDE - 1) / TILE_SIDE);
}

/* A sprite's room holds its places, and then its tiles. */
static int room_for_places(Box bounds)
{
    return most_tiles(bounds) * (int)sizeof(TilePlace) / (int)sizeof(Tile) + 1;
}

int tiles_most_room(Box bounds)
{
    return room_for_places(bounds) + most_tiles(bounds);
}

int tiles_room(const TiledSprite *sprite)
{
    return (int)(sprite->tiles - (const Tile *)sprite->places) + sprite->count;
}

int tiles_scratch_size(int width)
{
    return TILE_SIDE * (width + TILE_SIDE);
}

/* `out` must be clear. Returns false if it still is. */
static bool sample_row(const Raster *raster, int y, Pixel *out)
{
    PixelRun run = raster_run(raster, y);
    SampleLine line = raster_line(raster, y, run);

    out += run.x - raster->bounds.x;
    row_sample(out, run.count, &line);
    memset(out + run.count, 0, ROW_STEP * sizeof(Pixel)); /* Sampling may run over. */
    for (int x = 0; x < run.count; x++) {
        if (out[x] != 0) {
            return true;
        }
    }
    return false;
}

/* Samples the next band. It starts at row `*y`, which is first moved past any clear rows. */
static Band sample_band(const Raster *raster, int *y, Pixel *scratch)
{
    int width = raster->bounds.width;
    int bottom = raster->bounds.y + raster->bounds.height;
    Band band = {0};

    memset(scratch, 0, (size_t)tiles_scratch_size(width) * sizeof(Pixel));
    for (int i = 0; i < TILE_SIDE; i++) {
        band.rows[i] = scratch + (ptrdiff_t)i * (width + TILE_SIDE);
    }
    while (*y < bottom && !sample_row(raster, *y, band.rows[0])) {
        ++*y;
    }
    for (int i = 1; i < TILE_SIDE && *y + i < bottom; i++) {
        sample_row(raster, *y + i, band.rows[i]);
    }
    return band;
}

static bool column_is_clear(const Band *band, int x)
{
    for (int i = 0; i < TILE_SIDE; i++) {
        if (band->rows[i][x] != 0) {
            return false;
        }
    }
    return true;
}

/* Returns true if the tile is opaque. */
static bool copy_tile(const Band *band, int x, Tile *tile)
{
    Pixel common = PIXEL_WHITE;

    for (int i = 0; i < TILE_SIDE; i++) {
        memcpy(tile->rows[i], band->rows[i] + x, sizeof tile->rows[i]);
        for (int column = 0; column < TILE_SIDE; column++) {
            common &= tile->rows[i][column];
        }
    }
    return common >> 24 == 0xff;
}

TiledSprite tiles_cut(const Raster *raster, Tile *room, Pixel *scratch)
{
    Box bounds = raster->bounds;
    TilePlace *places = (TilePlace *)room;
    Tile *tiles = room + room_for_places(bounds);
    TiledSprite sprite = {{bounds.x, bounds.y}, 0, places, tiles};

    for (int y = bounds.y; y < bounds.y + bounds.height; y += TILE_SIDE) {
        Band band = sample_band(raster, &y, scratch);

        for (int x = 0; x < bounds.width;) {
            if (column_is_clear(&band, x)) {
                x++;
                continue;
            }
            bool opaque = copy_tile(&band, x, &tiles[sprite.count]);
            places[sprite.count++] = (TilePlace){(int16_t)x, (int16_t)(y - bounds.y), opaque};
            x += TILE_SIDE;
            sprite.bounds.width = int_max(sprite.bounds.width, x);
            sprite.bounds.height = y - bounds.y + TILE_SIDE;
        }
    }
    return sprite;
}

/* Paints the part of a tile that starts at `from`. */
static inline void paint_tile(Pixel *to, ptrdiff_t stride, const Pixel *from, Box part, bool opaque,
                              Pixel tint)
{
    if (part.width < TILE_SIDE) {
        for (ptrdiff_t y = 0; y < part.height; y++) {
            row_blend(to + y * stride, from + y * TILE_SIDE, part.width, tint);
        }
    } else if (opaque && tint == PIXEL_WHITE) {
        for (ptrdiff_t y = 0; y < part.height; y++) {
            memcpy(to + y * stride, from + y * TILE_SIDE, TILE_SIDE * sizeof(Pixel));
        }
    } else {
        rows_blend_tile(to, (int)stride, from, part.height, tint);
    }
}

void tiles_paint(const TiledSprite *sprite, Pixel tint, Canvas canvas, Box box)
{
    const TiledSprite copy =
        *sprite; /* So that the compiler knows that painting leaves it alone. */
    const ptrdiff_t stride = canvas.stride;
    Pixel *corner = canvas.pixels + box.y * stride + box.x;

    for (int i = 0; i < copy.count; i++) {
        TilePlace place = copy.places[i];
        const Pixel *from = (const Pixel *)&copy.tiles[i];
        int x = copy.bounds.x + place.x - box.x;
        int y = copy.bounds.y + place.y - box.y;
        Box whole = {x, y, TILE_SIDE, TILE_SIDE};

        if (y >= box.height) {
            return;
        }
        if (x >= 0 && y >= 0 && x + TILE_SIDE <= box.width && y + TILE_SIDE <= box.height) {
            paint_tile(corner + y * stride + x, stride, from, whole, place.opaque, tint);
        } else if (y + TILE_SIDE > 0 && x + TILE_SIDE > 0 && x < box.width) {
            Box part = box_overlap(whole, (Box){0, 0, box.width, box.height});

            from += (part.y - y) * TILE_SIDE + (part.x - x);
            paint_tile(corner + part.y * stride + part.x, stride, from, part, place.opaque, tint);
        }
    }
}
