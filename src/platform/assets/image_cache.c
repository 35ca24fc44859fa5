#include "platform/assets/image_cache.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

#include "platform/assets/decode.h"

enum { MOST_PIXELS_IN_PARALLEL = 2048 * 2048 };

static ImageSize window_pixels(const ImageCache *images, int index, double scale)
{
    ImageSize drawn = images->drawn[index];

    return (ImageSize){(int32_t)ceil(drawn.width * scale), (int32_t)ceil(drawn.height * scale)};
}

static Loaded *load_image(void *context, int index, const char *path, Problems *problems)
{
    const ImageCache *images = context;

    return (Loaded *)decode_image(path, window_pixels(images, index, images->scale), problems);
}

void image_cache_init(ImageCache *images, Problems *problems)
{
    *images = (ImageCache){{ASSET_IMAGE, problems, .decode_slot = load_image, .context = images},
                           .scale = 1};
}

void image_cache_free(ImageCache *images)
{
    asset_cache_free(&images->cache);
}

void image_cache_set_names(ImageCache *images, const Assets *assets, Names names,
                           const ImageSize *drawn)
{
    asset_cache_set_names(&images->cache, assets, names);
    images->drawn = arena_alloc(&images->cache.arena, (size_t)names.count, sizeof(ImageSize));
    for (int i = 0; i < names.count; i++) {
        images->drawn[i] = drawn ? drawn[i] : IMAGE_FULL_SIZE;
    }
}

static bool note_size(ImageCache *images, ImageId id, ImageSize size)
{
    return id > 0 && id < images->cache.count && image_size_cover(&images->drawn[id], size);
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

void image_cache_set_scale(ImageCache *images, double scale)
{
    if (scale < images->scale) {
        asset_cache_keep_only(&images->cache, NULL, 0);
    }
    images->scale = scale;
    for (int i = 0; i < images->cache.count; i++) {
        const AssetSlot *slot = &images->cache.slots[i];
        const Image *image = (const Image *)slot->loaded;

        if (image &&
            image->halvings > image_halvings(image->file_size, window_pixels(images, i, scale))) {
            asset_cache_reload(&images->cache, i);
        }
    }
}

static ImageSize file_size(ImageCache *images, int index)
{
    FileHeader header = asset_cache_header(&images->cache, index);

    return (ImageSize){(int32_t)header.width, (int32_t)header.height};
}

int64_t image_cache_bytes(ImageCache *images, int index, double scale)
{
    ImageSize size = file_size(images, index);

    size = image_halved_size(size, image_halvings(size, window_pixels(images, index, scale)));
    return (int64_t)size.width * size.height * (int64_t)sizeof(Pixel);
}

AssetBatch *image_cache_start_batch(ImageCache *images, const ImageId *ids, int count)
{
    ImageId *small = memory_new((size_t)count, sizeof *small);
    int small_count = 0;

    for (int i = 0; i < count; i++) {
        ImageSize size = file_size(images, ids[i]);

        if (size.width * size.height <= MOST_PIXELS_IN_PARALLEL) {
            small[small_count++] = ids[i];
        }
    }
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG); /* The decoders would race to do this. */

    AssetBatch *batch = asset_cache_start_batch(&images->cache, small, small_count);
    free(small);
    return batch;
}
