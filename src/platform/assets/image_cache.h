/* An asset cache that keeps each image no larger than it is drawn. It starts from the game's
 * estimate of each size, and loads an image again if a draw list or a window needs more of it. */
#ifndef PLATFORM_ASSETS_IMAGE_CACHE_H
#define PLATFORM_ASSETS_IMAGE_CACHE_H

#include <SDL.h>

#include "engine/draw.h"
#include "platform/assets/asset_cache.h"

typedef struct {
    AssetCache cache;
    ImageStyle *styles; /* For each slot. */
    ImageSize *drawn; /* For each slot, the largest size that it is drawn at, in picture pixels. */
    bool *outgrown; /* For each slot: it was once too small, so it is only halved, never shrunk. */
    int *frames_unseen; /* For each slot, since a list last drew it. */
    double scale;       /* Images are sharp up to this many window pixels for each picture pixel. */
    SDL_sem *large_decodes; /* Limits how many large files are decoded at once. */
} ImageCache;

/* The cache must not move afterwards. */
void image_cache_init(ImageCache *images, Problems *problems);
void image_cache_free(ImageCache *images);

/* As asset_cache_set_names. With no drawn sizes in the hints, the images are kept whole. */
void image_cache_set_names(ImageCache *images, const Assets *assets, Names names, MediaHints hints);

/* Raises the drawn sizes to cover a list. Returns true if any grew. */
bool image_cache_note_drawn(ImageCache *images, const DrawList *list);

/* Unloads each image that is not kept, and has been in no list for some frames. Call it once a
 * frame. */
void image_cache_drop_unseen(ImageCache *images);

/* Sets the scale, and loads again each image that is now too small. A lower scale unloads all. */
void image_cache_set_scale(ImageCache *images, double scale);

/* The most memory that a slot's image would take at a scale. */
int64_t image_cache_bytes(ImageCache *images, int index, double scale);

/* As asset_cache_start_batch. */
AssetBatch *image_cache_start_batch(ImageCache *images, const ImageId *ids, int count);

/* As asset_cache_prefetch. An image with a style is loaded at once instead. */
void image_cache_prefetch(ImageCache *images, const ImageId *ids, int count);

#endif
