#include "platform/video/glyph_cache.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/arena.h"
#include "platform/assets/bitmap_font.h"

enum {
    FIRST_SIDE = 1024,
    LARGEST_SIDE = 2048, /* 16 MB, of which the system backs only the rows in use. */
    LARGEST_INK = 900,   /* It must fit in the first image. */
    BORDER = 2,          /* A painted pixel covers up to about two of the image's. */
    SHELF_STEP = 8,
    TABLE_SIZE = 16384,
    MOST_GLYPHS = TABLE_SIZE / 2
};

/* Each is about the square root of 2 times the one before. */
static const int SIZES[] = {2,  3,  4,  6,   8,   11,  16,  23,  32,
                            45, 64, 91, 128, 181, 256, 362, 512, 724};

/* A strip of the image that is filled from the left, with glyphs of about its height. */
typedef struct {
    int x, y; /* Where its next glyph goes. */
    bool open;
} Shelf;

typedef struct {
    Hash key;
    CachedGlyph glyph;
} GlyphEntry;

struct GlyphCache {
    Loaded *image;
    int side;
    int images_made;
    int64_t frame, image_frame; /* The current one, and the one in which the image was made. */
    int used_height;
    Shelf shelves[FIRST_SIDE / SHELF_STEP + 1]; /* The newest of each height, in SHELF_STEPs. */
    int count;
    uint16_t table[TABLE_SIZE]; /* Open addressing. 0 is free, or else 1 + an entry's index. */
    GlyphEntry entries[MOST_GLYPHS];
};

static void destroy_image(Loaded *loaded)
{
    free(((Image *)loaded)->levels[0].pixels);
    free(loaded);
}

/* Empties the cache. image_new is not used, as it would write to every pixel. */
static void start_image(GlyphCache *cache)
{
    Image *image = memory_new(1, sizeof *image);

    image->loaded.destroy = destroy_image;
    image->loaded.version = hash_number(HASH_START, ++cache->images_made);
    image->levels[0] = bitmap_new(cache->side, cache->side);
    image->level_count = image->levels_made = 1;
    loaded_hold(&cache->image, &image->loaded);

    cache->image_frame = cache->frame;
    cache->used_height = 0;
    cache->count = 0;
    memset(cache->shelves, 0, sizeof cache->shelves);
    memset(cache->table, 0, sizeof cache->table);
}

static void replace_full_image(GlyphCache *cache)
{
    bool filled_at_once = cache->frame - cache->image_frame <= 1;

    cache->side = filled_at_once ? LARGEST_SIDE : cache->side;
    start_image(cache);
}

GlyphCache *glyph_cache_new(void)
{
    GlyphCache *cache = memory_new(1, sizeof *cache);

    cache->side = FIRST_SIDE;
    start_image(cache);
    return cache;
}

void glyph_cache_free(GlyphCache *cache)
{
    if (cache) {
        loaded_hold(&cache->image, NULL);
        free(cache);
    }
}

void glyph_cache_begin_frame(GlyphCache *cache)
{
    cache->frame++;
}

/* Small text gains most from being rendered larger, and large text would cost most. */
static int rendering_size(const Glyph *glyph, float size)
{
    float wanted = fminf(size * 1.5F, size + 32);
    int step = 0;

    while (step + 1 < COUNT_OF(SIZES) && (float)SIZES[step] < wanted &&
           (float)SIZES[step + 1] * glyph->extent <= LARGEST_INK) {
        step++;
    }
    return SIZES[step];
}

/* Finds a place for a box of this size. Returns false if the cache is full. */
static bool reserve(GlyphCache *cache, Box *box)
{
    int steps = (box->height + SHELF_STEP - 1) / SHELF_STEP;
    Shelf *shelf = &cache->shelves[steps];

    if (cache->count == MOST_GLYPHS) {
        return false;
    }
    if (!shelf->open || shelf->x + box->width > cache->side) {
        if (cache->used_height + steps * SHELF_STEP > cache->side) {
            return false;
        }
        *shelf = (Shelf){0, cache->used_height, true};
        cache->used_height += steps * SHELF_STEP;
    }
    box->x = shelf->x;
    box->y = shelf->y;
    shelf->x += box->width;
    return true;
}

/* The surface's pixels, with its padding counted as width. */
static Bitmap pixels_of(const SDL_Surface *surface)
{
    return (Bitmap){surface->pitch / (int)sizeof(Pixel), surface->h, surface->pixels};
}

static void copy_ink(Bitmap from, Box ink, Bitmap to, int to_x, int to_y)
{
    for (int y = 0; y < ink.height; y++) {
        const Pixel *source = from.pixels + (ptrdiff_t)(ink.y + y) * from.width + ink.x;
        Pixel *target = to.pixels + (ptrdiff_t)(to_y + y) * to.width + to_x;

        for (int x = 0; x < ink.width; x++) {
            target[x] = pixel_premultiply(source[x]);
        }
    }
}

static Box find_ink(const SDL_Surface *surface)
{
    const int largest = FIRST_SIDE - 2 * BORDER;
    Box ink = bitmap_find_ink(pixels_of(surface), (Box){0, 0, surface->w, surface->h}, 1);

    return (Box){ink.x, ink.y, int_min(ink.width, largest), int_min(ink.height, largest)};
}

/* Renders a glyph into the image. This may empty the cache first. */
static CachedGlyph add_to_image(GlyphCache *cache, const Glyph *glyph, int size)
{
    RenderedGlyph rendered = glyph_render(glyph, size);
    Box ink = rendered.surface ? find_ink(rendered.surface) : (Box){0};
    Box box = ink.width > 0 ? (Box){0, 0, ink.width + 2 * BORDER, ink.height + 2 * BORDER} : ink;

    while (!reserve(cache, &box)) {
        replace_full_image(cache);
    }
    Image *image = (Image *)cache->image;
    if (rendered.surface) {
        copy_ink(pixels_of(rendered.surface), ink, image->levels[0], box.x + BORDER,
                 box.y + BORDER);
        SDL_FreeSurface(rendered.surface);
    }
    return (CachedGlyph){image, box, ink.x - BORDER - rendered.pen_x,
                         ink.y - BORDER - rendered.pen_y, size};
}

/* The table slot that holds the key, or the free slot where it belongs. */
static uint16_t *look_up(GlyphCache *cache, Hash key)
{
    for (Hash hash = key;; hash++) {
        uint16_t *slot = &cache->table[hash % TABLE_SIZE];
        if (*slot == 0 || cache->entries[*slot - 1].key == key) {
            return slot;
        }
    }
}

CachedGlyph glyph_cache_get(GlyphCache *cache, const Glyph *glyph, float size)
{
    int rendered_size = rendering_size(glyph, size);
    Hash key = hash_number(glyph_hash(glyph), rendered_size);
    int found = *look_up(cache, key);

    if (found) {
        return cache->entries[found - 1].glyph;
    }
    CachedGlyph added = add_to_image(cache, glyph, rendered_size);
    cache->entries[cache->count++] = (GlyphEntry){key, added};
    *look_up(cache, key) = (uint16_t)cache->count;
    added.is_new = true;
    return added;
}
