#include "platform/assets/media.h"

#include <math.h>
#include <stdlib.h>

#include "platform/assets/decode_sound.h"
#include "platform/assets/media_use.h"
#include "platform/assets/memory_limit.h"
#include "platform/assets/placeholders.h"

_Static_assert(MOST_TUNES_HELD == 1 + MEDIA_PREPARED_TUNES, "the tune cache holds them all");

struct Media {
    ImageCache images;
    AssetCache effects;
    TuneCache music;
    MediaHints hints;    /* For the next media_bind. */
    double window_scale; /* The most window pixels for a picture pixel so far, or 0. */
    AssetBatch *loading;
    Placeholders placeholders;
    bool expect_missing;
    bool prepared; /* media_prepare has said which images to keep. */
    Fonts *fonts;
    Problems problems;
};

static Loaded *load_effect(const char *path, Problems *problems)
{
    return (Loaded *)decode_sound(path, EFFECT_SECONDS_LIMIT, problems);
}

Media *media_new(void)
{
    Media *media = memory_new(1, sizeof *media);

    image_cache_init(&media->images, &media->problems);
    media->effects = (AssetCache){ASSET_SOUND, &media->problems, load_effect};
    tune_cache_init(&media->music, &media->problems);
    media->fonts = fonts_new(&media->problems);
    media->placeholders = placeholders_new();
    return media;
}

void media_free(Media *media)
{
    image_cache_free(&media->images);
    asset_cache_free(&media->effects);
    tune_cache_free(&media->music);
    fonts_free(media->fonts);
    placeholders_free(&media->placeholders);
    problems_clear(&media->problems);
    free(media);
}

void media_set_hints(Media *media, MediaHints hints)
{
    media->hints = hints;
}

static HeldMedia held_media(Media *media)
{
    return (HeldMedia){&media->images, &media->effects, &media->music.layers};
}

/* Finds each name's files, and leaves out any mod that is over the memory limit. */
static void bind_names(Media *media, const Assets *assets, const Names names[MEDIA_KINDS],
                       Problems *problems)
{
    image_cache_set_names(&media->images, assets, names[ASSET_IMAGE], media->hints);
    asset_cache_set_names(&media->effects, assets, names[ASSET_SOUND]);
    tune_cache_set_names(&media->music, assets, names[ASSET_MUSIC], media->hints.layer_suffixes);
    media->expect_missing = media->hints.expect_missing;
    media->hints = (MediaHints){0};

    for (int root;
         (root = memory_limit_check(held_media(media), assets->roots, problems)) != NO_ROOT;) {
        asset_cache_ignore_root(&media->images.cache, root);
        asset_cache_ignore_root(&media->effects, root);
        asset_cache_ignore_root(&media->music.tracks, root);
        asset_cache_ignore_root(&media->music.layers, root);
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
    asset_cache_refresh(&media->music.tracks);
    asset_cache_refresh(&media->music.layers);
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
        asset_cache_load_if_modded(cache, images[i]);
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
static Image *missing_image(const Media *media, ImageId id)
{
    enum { BACKDROP_SIDE = 400 };

    if (!asset_cache_download(&media->images.cache, id, NEEDED_NOW)) {
        return media->placeholders.blank;
    }
    if (!media->expect_missing || id < 0 || id >= media->images.cache.count) {
        return media->placeholders.chequered;
    }
    ImageSize drawn = media->images.drawn[id];
    return int_max(drawn.width, drawn.height) < BACKDROP_SIDE ? media->placeholders.disc
                                                              : media->placeholders.blank;
}

Image *media_image(Media *media, ImageId id)
{
    Image *image =
        id == 0 ? media->placeholders.white : (Image *)asset_cache_get(&media->images.cache, id);

    return image ? image : missing_image(media, id);
}

Fonts *media_fonts(Media *media)
{
    return media->fonts;
}

Sound *media_sound(Media *media, int32_t id)
{
    return (Sound *)asset_cache_get(&media->effects, id);
}

void media_download(const Media *media, const ImageId *images, int count,
                    const int32_t tracks[MEDIA_PREPARED_TUNES])
{
    for (int i = 0; i < count; i++) {
        asset_cache_download(&media->images.cache, images[i], NEEDED_LATER);
    }
    for (int i = 0; i < MEDIA_PREPARED_TUNES; i++) {
        tune_cache_download(&media->music, tracks[i], NEEDED_LATER);
    }
}

Track *media_track(Media *media, int32_t id)
{
    return tune_cache_choose(&media->music, id);
}

Tune media_tune(Media *media, int32_t id)
{
    return tune_cache_get(&media->music, id);
}

bool media_tune_is_ready(Media *media, int32_t id)
{
    return tune_cache_is_ready(&media->music, id);
}

void media_prepare_music(Media *media, const int32_t tracks[MEDIA_PREPARED_TUNES])
{
    tune_cache_prepare(&media->music, tracks);
}

void media_wait_until_prepared(Media *media)
{
    prefetcher_wait(media->images.cache.prefetcher);
    prefetcher_wait(media->music.layers.prefetcher);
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
