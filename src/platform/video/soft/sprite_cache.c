#include "platform/video/soft/sprite_cache.h"

#include <stdlib.h>
#include <string.h>

#include "io/arena.h"

enum {
    TABLE_SIZE = 16384,
    MOST_STAMPS = TABLE_SIZE / 2,
    LARGEST_SHARE = 3, /* No stamp may take more than a third of the pool. */
    LONGEST_SIDE = 16384
};

/* All that decides a stamp's pixels. */
typedef union {
    struct {
        Hash version;
        Area source;
        Area target; /* Moved by whole pixels to the origin. */
        int64_t heading;
    };
    int64_t words[6]; /* The same, for comparing. */
} Key;

typedef struct {
    Key key;
    Stamp stamp;
} Entry;

struct Stamps {
    uint16_t table[TABLE_SIZE]; /* Open addressing. 0 is free, or else 1 + an entry's index. */
    Entry entries[MOST_STAMPS];
    int count;
    int capacity, used; /* Of the pool, in pixels. */
    Pixel pool[];
};

Stamps *stamps_new(int capacity)
{
    Stamps *stamps = memory_new(1, sizeof *stamps + (size_t)capacity * sizeof(Pixel));

    stamps->capacity = capacity;
    return stamps;
}

void stamps_free(Stamps *stamps)
{
    free(stamps);
}

/* The place in the table that has the key, or that should have it. */
static uint16_t *look_up(Stamps *stamps, const Key *key, Hash hash)
{
    for (;; hash++) {
        uint16_t *place = &stamps->table[hash % TABLE_SIZE];
        if (*place == 0 ||
            memcmp(stamps->entries[*place - 1].key.words, key->words, sizeof key->words) == 0) {
            return place;
        }
    }
}

static int round_up_to_step(int count)
{
    return (count + ROW_STEP - 1) / ROW_STEP * ROW_STEP;
}

/* Samples a row into `out`, and moves the part that shows to the front. */
static StampRow make_row(const Raster *raster, int y, Pixel *out)
{
    Span span = raster_span(raster, y);
    int first = 0;
    int end = span.count;

    raster_sample(raster, y, span, out);
    while (first < end && out[first] == 0) {
        first++;
    }
    while (first < end && out[end - 1] == 0) {
        end--;
    }
    int count = end - first;
    memmove(out, out + first, (size_t)count * sizeof(Pixel));
    bool opaque = count > ROW_STEP && row_is_opaque(out, count);
    while (!opaque && count % ROW_STEP != 0) {
        out[count++] = 0;
    }
    return (StampRow){0, (int16_t)(span.x + first - raster->bounds.x), (int16_t)count, opaque};
}

/* The room that a stamp's table of rows takes, in pixels. */
static int rows_room(Box bounds)
{
    return bounds.height * (int)(sizeof(StampRow) / sizeof(Pixel));
}

static Stamp make_stamp(Stamps *stamps, const Raster *raster)
{
    Box bounds = raster->bounds;
    StampRow *rows = (StampRow *)&stamps->pool[stamps->used];
    Pixel *pixels = &stamps->pool[stamps->used + rows_room(bounds)];
    int used = 0;

    for (int i = 0; i < bounds.height; i++) {
        rows[i] = make_row(raster, bounds.y + i, pixels + used);
        rows[i].start = used;
        used += rows[i].count;
    }
    stamps->used += rows_room(bounds) + used;
    bounds.width += ROW_STEP - 1; /* For the padding. */
    return (Stamp){bounds, rows, pixels};
}

/* Makes the stamp for a key, and notes it at the key's place in the table. */
static StampResult add_entry(Stamps *stamps, uint16_t *place, const Key *key, const Patch *patch)
{
    Box limit = {-LONGEST_SIDE, -LONGEST_SIDE, 2 * LONGEST_SIDE, 2 * LONGEST_SIDE};
    Raster raster = raster_begin(patch, limit);
    Box bounds = raster.bounds;
    int room = rows_room(bounds) + bounds.height * round_up_to_step(bounds.width);

    if (int_max(bounds.width, bounds.height) >= LONGEST_SIDE ||
        room > stamps->capacity / LARGEST_SHARE) {
        return STAMP_TOO_LARGE;
    }
    if (stamps->count == MOST_STAMPS || room > stamps->capacity - stamps->used) {
        return STAMP_NO_ROOM;
    }
    stamps->entries[stamps->count++] = (Entry){*key, make_stamp(stamps, &raster)};
    *place = (uint16_t)stamps->count;
    return STAMP_READY;
}

StampResult stamps_get(Stamps *stamps, const Patch *patch, Stamp *stamp)
{
    Patch moved = *patch;
    int shift_x = (int)moved.target.x;
    int shift_y = (int)moved.target.y;

    moved.target.x -= (float)shift_x;
    moved.target.y -= (float)shift_y;

    Key key = {{moved.image->loaded.version, moved.source, moved.target, moved.heading}};
    uint16_t *place = look_up(stamps, &key, patch_hash(&moved));
    StampResult result = *place ? STAMP_READY : add_entry(stamps, place, &key, &moved);
    if (result == STAMP_READY) {
        *stamp = stamps->entries[*place - 1].stamp;
        stamp->bounds.x += shift_x;
        stamp->bounds.y += shift_y;
    }
    return result;
}

void stamps_clear(Stamps *stamps)
{
    memset(stamps->table, 0, sizeof stamps->table);
    stamps->count = 0;
    stamps->used = 0;
}
