#include "platform/assets/media.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "io/gif.h"
#include "platform/assets/decode_image.h"
#include "platform/assets/decode_sound.h"
#include "platform/assets/media_use.h"
#include "platform/assets/memory_limit.h"

enum { PLACEHOLDER_SIDE = 64, PLACEHOLDER_SQUARE = 16 };

_Static_assert(MOST_TUNES_HELD == 1 + MEDIA_PREPARED_TUNES, "the memory limit counts them all");

struct Media {
    ImageCache images;
    AssetCache effects, tracks;
    AssetCache layers;              /* MUSIC_LAYERS slots for each track. */
    int32_t tunes[MOST_TUNES_HELD]; /* The one in use, then the prepared ones. */
    MediaHints hints;               /* For the next media_bind. */
    double window_scale;            /* The most window pixels for a picture pixel so far, or 0. */
    AssetBatch *loading;
    Loaded *white, *placeholder, *stand_in, *blank;
    bool expect_missing;
    bool prepared; /* media_prepare has said which images to keep. */
    Fonts *fonts;
    Problems problems;
};

static Loaded *load_effect(const char *path, Problems *problems)
{
    return (Loaded *)decode_sound(path, EFFECT_SECONDS_LIMIT, problems);
}

static Loaded *load_layer(const char *path, Problems *problems)
{
    return (Loaded *)decode_sound(path, LAYER_SECONDS_LIMIT, problems);
}

static Loaded *prefetch_layer(const char *path, ImageSize size, Problems *problems)
{
    (void)size;
    return load_layer(path, problems);
}

static Loaded *load_track(const char *path, Problems *problems)
{
    return (Loaded *)decode_track(path, problems);
}

static Image *new_plain(Pixel colour)
{
    Bitmap bitmap = bitmap_new(1, 1);

    bitmap.pixels[0] = colour;
    Image *image = image_new(bitmap);
    image->loaded.version = ~colour;
    return image;
}

/* A grey disc with a lighter rim, which shows where a thing is and how large. */
static Image *new_stand_in(void)
{
    const float radius = PLACEHOLDER_SIDE * 0.42F;
    const float middle = (PLACEHOLDER_SIDE - 1) / 2.0F;
    Bitmap bitmap = bitmap_new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);

    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            float inside = radius - hypotf((float)x - middle, (float)y - middle);
            float opacity = fminf(fmaxf(inside, 0), 1) * (inside < 5 ? 224.0F : 112.0F);

            bitmap.pixels[y * bitmap.width + x] = (Pixel)opacity << 24 | 0xb8c0d0;
        }
    }
    Image *image = image_new(bitmap);
    image->loaded.version = HASH_START + 1;
    return image;
}

/* It is translucent, so that a missing backdrop or explosion hides no bullet. */
static Image *new_placeholder(void)
{
    Bitmap bitmap = bitmap_new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);

    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            bool lit = (x / PLACEHOLDER_SQUARE + y / PLACEHOLDER_SQUARE) % 2 == 0;
            bitmap.pixels[y * bitmap.width + x] = lit ? 0xc0ff30e0 : 0x80301040;
        }
    }
    Image *image = image_new(bitmap);
    image->loaded.version = HASH_START; /* Any value but the white image's. */
    return image;
}

Media *media_new(void)
{
    Media *media = memory_new(1, sizeof *media);

    image_cache_init(&media->images, &media->problems);
    media->effects = (AssetCache){ASSET_SOUND, &media->problems, load_effect};
    media->tracks = (AssetCache){ASSET_MUSIC, &media->problems, load_track};
    media->layers = (AssetCache){ASSET_MUSIC, &media->problems, load_layer,
                                 .prefetcher = prefetcher_new(prefetch_layer)};
    media->fonts = fonts_new(&media->problems);
    loaded_hold(&media->white, &new_plain(0xffffffff)->loaded);
    loaded_hold(&media->blank, &new_plain(0)->loaded);
    loaded_hold(&media->stand_in, &new_stand_in()->loaded);
    loaded_hold(&media->placeholder, &new_placeholder()->loaded);
    return media;
}

void media_free(Media *media)
{
    image_cache_free(&media->images);
    asset_cache_free(&media->effects);
    asset_cache_free(&media->tracks);
    prefetcher_free(media->layers.prefetcher);
    asset_cache_free(&media->layers);
    fonts_free(media->fonts);
    loaded_hold(&media->white, NULL);
    loaded_hold(&media->blank, NULL);
    loaded_hold(&media->stand_in, NULL);
    loaded_hold(&media->placeholder, NULL);
    problems_clear(&media->problems);
    free(media);
}

void media_set_hints(Media *media, MediaHints hints)
{
    media->hints = hints;
}

/* A layer that has no suffix gets the empty name, which no file has. */
static Names layer_names(Arena *arena, Names tracks, Names suffixes)
{
    int count = tracks.count * MUSIC_LAYERS;
    Names layers = {arena_alloc(arena, (size_t)count, sizeof(char *)), count};

    for (int i = 0; i < count; i++) {
        int layer = i % MUSIC_LAYERS;

        layers.items[i] =
            layer < suffixes.count
                ? arena_format(arena, "%s%s", tracks.items[i / MUSIC_LAYERS], suffixes.items[layer])
                : "";
    }
    return layers;
}

static HeldMedia held_media(Media *media)
{
    return (HeldMedia){&media->images, &media->effects, &media->layers};
}

/* Finds each name's files, and leaves out any mod that is over the memory limit. */
static void bind_names(Media *media, const Assets *assets, const Names names[MEDIA_KINDS],
                       Problems *problems)
{
    Arena scratch = {0};

    image_cache_set_names(&media->images, assets, names[ASSET_IMAGE], media->hints);
    asset_cache_set_names(&media->effects, assets, names[ASSET_SOUND]);
    asset_cache_set_names(&media->tracks, assets, names[ASSET_MUSIC]);
    asset_cache_set_names(&media->layers, assets,
                          layer_names(&scratch, names[ASSET_MUSIC], media->hints.layer_suffixes));
    media->expect_missing = media->hints.expect_missing;
    media->hints = (MediaHints){0};
    arena_free(&scratch);

    for (int root;
         (root = memory_limit_check(held_media(media), assets->roots, problems)) != NO_ROOT;) {
        asset_cache_ignore_root(&media->images.cache, root);
        asset_cache_ignore_root(&media->effects, root);
        asset_cache_ignore_root(&media->tracks, root);
        asset_cache_ignore_root(&media->layers, root);
    }
}

static void rescale_images(Media *media)
{
    double wanted = media->window_scale > 0 ? media->window_scale : 1;

    image_cache_set_scale(&media->images, memory_limit_scale(held_media(media), wanted));
}

void media_bind(Media *media, const Assets *assets, const Names names[MEDIA_KINDS])
{
    problems_clear(&media->problems);
    fonts_bind(media->fonts, assets);
    bind_names(media, assets, names, &media->problems);
    rescale_images(media);
    asset_cache_refresh(&media->images.cache);
    asset_cache_refresh(&media->effects);
    asset_cache_refresh(&media->tracks);
    asset_cache_refresh(&media->layers);
}

void media_fit_images(Media *media, const DrawList *list, ImageSize window)
{
    double scale = fmin((double)window.width / (list->width > 0 ? list->width : PICTURE_WIDTH),
                        (double)window.height / (list->height > 0 ? list->height : PICTURE_HEIGHT));

    if (image_cache_note_drawn(&media->images, list) || scale > media->window_scale) {
        media->window_scale = fmax(scale, media->window_scale);
        rescale_images(media);
    }
    if (media->prepared) {
        image_cache_drop_unseen(&media->images);
    }
}

void media_start_loading(Media *media, const DrawList *list)
{
    ImageId *images = memory_new((size_t)list->count, sizeof *images);

    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];
        images[i] = command->type == DRAW_QUAD ? command->quad.image : list->font;
    }
    media_fit_images(media, list, (ImageSize){0}); /* It keeps the scale that it has. */
    media->loading = image_cache_start_batch(&media->images, images, list->count);
    free(images);
}

void media_finish_loading(Media *media)
{
    asset_cache_finish_batch(media->loading);
    media->loading = NULL;
}

void media_load_drawn(Media *media, const DrawList *list)
{
    media_start_loading(media, list);
    media_finish_loading(media);
}

void media_prepare(Media *media, const ImageId *images, int count)
{
    AssetCache *cache = &media->images.cache;

    media->prepared = true;
    asset_cache_keep_only(cache, images, count);
    image_cache_prefetch(&media->images, images, count);
    for (int i = 0; i < count; i++) {
        if (asset_cache_root(cache, images[i]) > 0) {
            asset_cache_get(cache, images[i]);
        }
    }
    for (int32_t id = 0; id < media->effects.count && audio_device_is_open(); id++) {
        asset_cache_get(&media->effects, id);
    }
}

Problems *media_problems(Media *media)
{
    return &media->problems;
}

/* What is as large as a backdrop is left out. */
static Loaded *missing_image(const Media *media, ImageId id)
{
    enum { BACKDROP_SIDE = 400 };

    if (!asset_cache_download(&media->images.cache, id, NEEDED_NOW)) {
        return media->blank;
    }
    if (!media->expect_missing || id < 0 || id >= media->images.cache.count) {
        return media->placeholder;
    }
    ImageSize drawn = media->images.drawn[id];
    return int_max(drawn.width, drawn.height) < BACKDROP_SIDE ? media->stand_in : media->blank;
}

Image *media_image(Media *media, ImageId id)
{
    Loaded *image = id == 0 ? media->white : asset_cache_get(&media->images.cache, id);

    return (Image *)(image ? image : missing_image(media, id));
}

Fonts *media_fonts(Media *media)
{
    return media->fonts;
}

Sound *media_sound(Media *media, int32_t id)
{
    return (Sound *)asset_cache_get(&media->effects, id);
}

static void drop_other_tunes(Media *media)
{
    int32_t layers[COUNT_OF(media->tunes) * MUSIC_LAYERS];

    for (int i = 0; i < COUNT_OF(layers); i++) {
        layers[i] = media->tunes[i / MUSIC_LAYERS] * MUSIC_LAYERS + i % MUSIC_LAYERS;
    }
    asset_cache_keep_only(&media->tracks, media->tunes, COUNT_OF(media->tunes));
    asset_cache_keep_only(&media->layers, layers, COUNT_OF(layers));
}

static bool download_tune(const Media *media, int32_t id, Need need)
{
    bool done = asset_cache_download(&media->tracks, id, need);

    for (int i = 0; i < MUSIC_LAYERS; i++) {
        done &= asset_cache_download(&media->layers, id * MUSIC_LAYERS + i, need);
    }
    return done;
}

void media_download(const Media *media, const ImageId *images, int count,
                    const int32_t tracks[MEDIA_PREPARED_TUNES])
{
    for (int i = 0; i < count; i++) {
        asset_cache_download(&media->images.cache, images[i], NEEDED_LATER);
    }
    for (int i = 0; i < MEDIA_PREPARED_TUNES; i++) {
        download_tune(media, tracks[i], NEEDED_LATER);
    }
}

static Tune load_tune(Media *media, int32_t id)
{
    Tune tune = {(Track *)asset_cache_get(&media->tracks, id)};
    for (int i = 0; i < MUSIC_LAYERS && tune.track; i++) {
        int index = id * MUSIC_LAYERS + i;
        Loaded *layer = asset_cache_get(&media->layers, index);
        /* A layer from an earlier root was written for the track that this one hides. */
        if (layer && media->layers.slots[index].root >= media->tracks.slots[id].root) {
            tune.layers[i] = (Sound *)layer;
        }
    }
    return tune;
}

Tune media_tune(Media *media, int32_t id)
{
    if (id != media->tunes[0]) {
        media->tunes[0] = id;
        drop_other_tunes(media);
    }
    return download_tune(media, id, NEEDED_NOW) ? load_tune(media, id) : (Tune){0};
}

void media_prepare_music(Media *media, const int32_t tracks[MEDIA_PREPARED_TUNES])
{
    memcpy(media->tunes + 1, tracks, MEDIA_PREPARED_TUNES * sizeof *tracks);
    drop_other_tunes(media);
    for (int i = 0; i < MEDIA_PREPARED_TUNES && audio_device_is_open(); i++) {
        /* The track first: that starts SDL2_mixer's decoder, which threads would race to do. */
        bool has_track = download_tune(media, tracks[i], NEEDED_SOON) &&
                         asset_cache_get(&media->tracks, tracks[i]) != NULL;

        for (int layer = 0; layer < MUSIC_LAYERS && has_track; layer++) {
            int index = tracks[i] * MUSIC_LAYERS + layer;

            if (asset_cache_root(&media->layers, index) > 0) {
                asset_cache_get(&media->layers, index);
            } else {
                asset_cache_prefetch(&media->layers, index, (ImageSize){0});
            }
        }
    }
}

void media_wait_until_prepared(Media *media)
{
    prefetcher_wait(media->images.cache.prefetcher);
    prefetcher_wait(media->layers.prefetcher);
}

/* Only with a style are all of a GIF's frames decoded. */
static Loaded *load_smallest_image(const char *path, Problems *problems)
{
    static const SheetCell FIRST = {0};
    static const ImageStyle WHOLE = {.cells = &FIRST, .count = 1, .columns = 1, .rows = 1};

    return (Loaded *)(file_starts_with(path, GIF_MAGIC, strlen(GIF_MAGIC))
                          ? decode_styled_image(path, &WHOLE, (ImageSize){1, 1}, problems)
                          : decode_image(path, (ImageSize){1, 1}, problems));
}

void media_check(const Assets *assets, int first_root, Problems *problems)
{
    static Decoder *const DECODERS[MEDIA_KINDS] = {load_smallest_image, load_effect, load_track};
    bool opened_device = false;

    fonts_check(assets, first_root, problems);
    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];
        if (file->root < first_root || (int)file->kind >= MEDIA_KINDS) {
            continue;
        }
        if (file->kind != ASSET_IMAGE && !audio_device_is_open()) {
            audio_device_open_silent();
            opened_device = true;
        }
        Loaded *loaded = DECODERS[file->kind](file->path, problems);
        if (loaded) {
            loaded->destroy(loaded);
        }
    }
    if (opened_device) {
        audio_device_close();
    }
}

bool media_check_limits(const Assets *assets, const Names names[MEDIA_KINDS], MediaHints hints,
                        Problems *problems)
{
    Media *media = media_new();
    int errors_before = problems->errors;

    media_set_hints(media, hints);
    bind_names(media, assets, names, problems);
    media_free(media);
    return problems->errors == errors_before;
}
