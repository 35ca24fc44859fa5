#include "platform/assets/image_cache.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

#include "platform/assets/decode_image.h"
#include "platform/assets/restyle.h"

/* A file is at its full size while it is decoded, which can be 64 MiB. */
enum { LARGE_PIXELS = 1024 * 1024, MOST_LARGE_DECODES = 2 };

enum { MOST_FRAMES_UNSEEN = 30 };

static ImageSize window_pixels(const ImageCache *images, int index, double scale)
{
    ImageSize drawn = images->drawn[index];

    if (drawn.width >= IMAGE_SIDE_LIMIT && drawn.height >= IMAGE_SIDE_LIMIT) {
        return IMAGE_FULL_SIZE;
    }
    return (ImageSize){(int32_t)ceil(drawn.width * scale), (int32_t)ceil(drawn.height * scale)};
}

/* With a GIF's frames side by side, if they are used. */
static ImageSize decoded_size(ImageCache *images, int index)
{
    FileHeader header = asset_cache_header(&images->cache, index);
    int frames = images->styles[index].count > 0 ? int_max(header.frames, 1) : 1;

    return (ImageSize){(int32_t)header.width * frames, (int32_t)header.height};
}

static ImageSize file_size(ImageCache *images, int index)
{
    return restyle_size(decoded_size(images, index), &images->styles[index]);
}

static int enlargement_at(ImageCache *images, int index, double scale)
{
    return images->styles[index].crisp
               ? restyle_enlargement(file_size(images, index), window_pixels(images, index, scale))
               : 1;
}

/* The size to decode for. Unless it is to be shrunk, it is the same for all that halve alike. */
static ImageSize size_to_keep(ImageCache *images, int index)
{
    ImageSize size = file_size(images, index);
    ImageSize drawn = window_pixels(images, index, images->scale);
    int halvings = image_halvings(size, drawn);

    if (enlargement_at(images, index, images->scale) > 1) {
        return drawn;
    }
    ImageSize halved = image_halved_size(size, halvings);

    return images->outgrown[index] || image_size_equal(image_shrunk_size(halved, drawn), halved)
               ? (ImageSize){size.width >> halvings, size.height >> halvings}
               : drawn;
}

/* An image may be stretched by an eighth, so that one which throbs is not loaded again in play. */
static bool is_too_small(const Image *image, ImageSize drawn)
{
    const Bitmap *kept = &image->levels[0];
    ImageSize least = {drawn.width * 8 / 9, drawn.height * 8 / 9};
    ImageSize halved = image_halved_size(image->file_size, image->halvings);

    return image->halvings > image_halvings(image->file_size, least) ||
           (image->enlargement > 0 &&
            image->enlargement < restyle_enlargement(image->file_size, least)) ||
           (image->shrunk && (int_min(least.width, halved.width) > kept->width ||
                              int_min(least.height, halved.height) > kept->height));
}

/* Runs on any thread. */
static Loaded *load_image(void *context, int index, const char *path, Problems *problems)
{
    ImageCache *images = context;
    const ImageStyle *style = &images->styles[index];
    ImageSize size = decoded_size(images, index);
    bool large = size.width * size.height > LARGE_PIXELS;

    if (large) {
        SDL_SemWait(images->large_decodes);
    }
    ImageSize kept = size_to_keep(images, index);
    Image *image = style->hash ? decode_styled_image(path, style, kept, problems)
                               : decode_image(path, kept, problems);
    if (large) {
        SDL_SemPost(images->large_decodes);
    }
    return (Loaded *)image;
}

static Loaded *prefetch_image(const char *path, ImageSize size, Problems *problems)
{
    return (Loaded *)decode_image(path, size, problems);
}

void image_cache_init(ImageCache *images, Problems *problems)
{
    *images = (ImageCache){{ASSET_IMAGE, problems, .decode_slot = load_image, .context = images,
                            .prefetcher = prefetcher_new(prefetch_image)},
                           .scale = 1,
                           .large_decodes = SDL_CreateSemaphore(MOST_LARGE_DECODES)};
}

void image_cache_free(ImageCache *images)
{
    prefetcher_free(images->cache.prefetcher);
    asset_cache_free(&images->cache);
    SDL_DestroySemaphore(images->large_decodes);
}

static ImageStyle copy_style(Arena *arena, ImageStyle style)
{
    size_t size = (size_t)style.count * sizeof(SheetCell);

    style.cells = size ? memcpy(arena_alloc(arena, 1, size), style.cells, size) : NULL;
    return style;
}

void image_cache_set_names(ImageCache *images, const Assets *assets, Names names, MediaHints hints)
{
    Arena *arena = &images->cache.arena;

    images->cache.styles = hints.styles;
    asset_cache_set_names(&images->cache, assets, names);
    images->cache.styles = NULL;
    images->styles = arena_alloc(arena, (size_t)names.count, sizeof(ImageStyle));
    images->drawn = arena_alloc(arena, (size_t)names.count, sizeof(ImageSize));
    images->outgrown = arena_alloc(arena, (size_t)names.count, sizeof(bool));
    images->frames_unseen = arena_alloc(arena, (size_t)names.count, sizeof(int));
    for (int i = 0; i < names.count; i++) {
        images->drawn[i] = hints.drawn_sizes ? hints.drawn_sizes[i] : IMAGE_FULL_SIZE;
        images->styles[i] = hints.styles ? copy_style(arena, hints.styles[i]) : (ImageStyle){0};
    }
}

static bool is_image(const ImageCache *images, ImageId id)
{
    return id > 0 && id < images->cache.count;
}

static bool note_size(ImageCache *images, ImageId id, ImageSize size)
{
    if (!is_image(images, id)) {
        return false;
    }
    images->frames_unseen[id] = 0;
    return image_size_cover(&images->drawn[id], size);
}

bool image_cache_note_drawn(ImageCache *images, const DrawList *list)
{
    /* A font's glyphs are cut from its image pixel by pixel. */
    bool grew = note_size(images, list->font, IMAGE_FULL_SIZE);

    for (int i = 0; i < list->count; i++) {
        if (list->commands[i].type == DRAW_QUAD) {
            const Quad *quad = &list->commands[i].quad;
            grew |= note_size(images, quad->image, image_size_of_strip(quad->size, quad->frames));
        }
    }
    return grew;
}

void image_cache_drop_unseen(ImageCache *images)
{
    for (int i = 0; i < images->cache.count; i++) {
        const AssetSlot *slot = &images->cache.slots[i];

        if (slot->loaded && !slot->kept && ++images->frames_unseen[i] > MOST_FRAMES_UNSEEN) {
            asset_cache_unload(&images->cache, i);
        }
    }
}

void image_cache_set_scale(ImageCache *images, double scale)
{
    if (scale < images->scale) {
        asset_cache_keep_only(&images->cache, NULL, 0);
    }
    images->scale = scale;
    for (int i = 0; i < images->cache.count; i++) {
        const AssetSlot *slot = &images->cache.slots[i];
        const Image *image = (const Image *)slot->loaded;

        if (image && is_too_small(image, window_pixels(images, i, scale))) {
            images->outgrown[i] = true;
            asset_cache_reload(&images->cache, i);
        } else if (prefetcher_was_asked(images->cache.prefetcher, i)) {
            asset_cache_prefetch(&images->cache, i, size_to_keep(images, i));
        }
    }
}

int64_t image_cache_bytes(ImageCache *images, int index, double scale)
{
    ImageSize size = file_size(images, index);
    int64_t enlargement = enlargement_at(images, index, scale);

    size = image_halved_size(size, image_halvings(size, window_pixels(images, index, scale)));
    return enlargement * enlargement * size.width * size.height * (int64_t)sizeof(Pixel);
}

/* Threads would race to do this. */
static void start_decoders(void)
{
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG);
}

AssetBatch *image_cache_start_batch(ImageCache *images, const ImageId *ids, int count)
{
    start_decoders();
    return asset_cache_start_batch(&images->cache, ids, count);
}

void image_cache_prefetch(ImageCache *images, const ImageId *ids, int count)
{
    start_decoders();
    for (int i = 0; i < count; i++) {
        if (is_image(images, ids[i]) && images->styles[ids[i]].hash) {
            asset_cache_get(&images->cache, ids[i]);
        } else if (is_image(images, ids[i])) {
            asset_cache_prefetch(&images->cache, ids[i], size_to_keep(images, ids[i]));
        }
    }
}
