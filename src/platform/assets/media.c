#include "platform/assets/media.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "platform/assets/asset_cache.h"
#include "platform/assets/media_use.h"
#include "platform/audio_device.h"

enum { FIRST_LAYER_WARP = 2, PLACEHOLDER_SIDE = 64, PLACEHOLDER_SQUARE = 16 };

static Decoder *const DECODERS[MEDIA_KINDS] = {decode_image, decode_sound, decode_track};

struct Media {
    AssetCache images, sounds, tracks;
    AssetCache layers;                       /* MUSIC_LAYERS slots for each track. */
    int32_t tunes[1 + MEDIA_PREPARED_TUNES]; /* Those to keep: the one in use, then the prepared. */
    Batch *loading;
    Loaded *white, *placeholder;
    Fonts *fonts;
    Problems problems;
};

static Image *new_white(void)
{
    Bitmap bitmap = bitmap_new(1, 1);

    bitmap.pixels[0] = 0xffffffff;
    return image_new(bitmap);
}

/* It is see-through, so that a missing backdrop or explosion hides no bullet. */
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
    image->loaded.version = HASH_START; /* Any that is not the white image's. */
    return image;
}

Media *media_new(void)
{
    Media *media = memory_new(1, sizeof *media);

    media->images = (AssetCache){ASSET_IMAGE, decode_image, &media->problems};
    media->sounds = (AssetCache){ASSET_SOUND, decode_sound, &media->problems};
    media->tracks = (AssetCache){ASSET_MUSIC, decode_track, &media->problems};
    media->layers = (AssetCache){ASSET_MUSIC, decode_sound, &media->problems};
    media->fonts = fonts_new(&media->problems);
    loaded_hold(&media->white, &new_white()->loaded);
    loaded_hold(&media->placeholder, &new_placeholder()->loaded);
    return media;
}

void media_free(Media *media)
{
    asset_cache_free(&media->images);
    asset_cache_free(&media->sounds);
    asset_cache_free(&media->tracks);
    asset_cache_free(&media->layers);
    fonts_free(media->fonts);
    loaded_hold(&media->white, NULL);
    loaded_hold(&media->placeholder, NULL);
    problems_clear(&media->problems);
    free(media);
}

static Names layer_names(Arena *arena, Names tracks)
{
    int count = tracks.count * MUSIC_LAYERS;
    Names layers = {arena_alloc(arena, (size_t)count, sizeof(char *)), count};

    for (int i = 0; i < count; i++) {
        layers.items[i] = arena_format(arena, "%s_warp%d", tracks.items[i / MUSIC_LAYERS],
                                       FIRST_LAYER_WARP + i % MUSIC_LAYERS);
    }
    return layers;
}

void media_bind(Media *media, const Assets *assets, const Names names[MEDIA_KINDS])
{
    Arena scratch = {0};

    problems_clear(&media->problems);
    fonts_bind(media->fonts, assets);
    asset_cache_bind(&media->images, assets, names[ASSET_IMAGE]);
    asset_cache_bind(&media->sounds, assets, names[ASSET_SOUND]);
    asset_cache_bind(&media->tracks, assets, names[ASSET_MUSIC]);
    asset_cache_bind(&media->layers, assets, layer_names(&scratch, names[ASSET_MUSIC]));
    arena_free(&scratch);
}

static Batch *start_images(Media *media, const ImageId *images, int count)
{
    IMG_Init(IMG_INIT_PNG | IMG_INIT_JPG); /* Left to the decoders, it would race. */
    return asset_cache_start_fill(&media->images, images, count);
}

void media_start_loading(Media *media, const DrawList *list)
{
    ImageId *images = memory_new((size_t)list->count, sizeof *images);

    for (int i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->commands[i];
        images[i] = command->type == DRAW_QUAD ? command->quad.image : list->font;
    }
    media->loading = start_images(media, images, list->count);
    free(images);
}

void media_finish_loading(Media *media)
{
    asset_cache_finish_fill(media->loading);
    media->loading = NULL;
}

void media_load_drawn(Media *media, const DrawList *list)
{
    media_start_loading(media, list);
    media_finish_loading(media);
}

void media_prepare(Media *media, const ImageId *images, int count)
{
    asset_cache_keep_only(&media->images, images, count);
    asset_cache_finish_fill(start_images(media, images, count));
    for (int32_t id = 0; id < media->sounds.count && audio_device_is_open(); id++) {
        asset_cache_get(&media->sounds, id);
    }
}

Problems *media_problems(Media *media)
{
    return &media->problems;
}

Image *media_image(Media *media, ImageId id)
{
    Loaded *image = id == 0 ? media->white : asset_cache_get(&media->images, id);

    return (Image *)(image ? image : media->placeholder);
}

Fonts *media_fonts(Media *media)
{
    return media->fonts;
}

Sound *media_sound(Media *media, int32_t id)
{
    return (Sound *)asset_cache_get(&media->sounds, id);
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
    media->tunes[0] = id;
    drop_other_tunes(media);
    return load_tune(media, id);
}

void media_prepare_music(Media *media, const int32_t tracks[MEDIA_PREPARED_TUNES])
{
    memcpy(media->tunes + 1, tracks, MEDIA_PREPARED_TUNES * sizeof *tracks);
    drop_other_tunes(media);
    for (int i = 0; i < MEDIA_PREPARED_TUNES && audio_device_is_open(); i++) {
        load_tune(media, tracks[i]);
    }
}

void media_check(const Assets *assets, int first_root, Problems *problems)
{
    bool own_speaker = false;

    fonts_check(assets, first_root, problems);
    for (int i = 0; i < assets->count; i++) {
        const AssetFile *file = &assets->files[i];
        if (file->root < first_root || (int)file->kind >= MEDIA_KINDS) {
            continue;
        }
        if (file->kind != ASSET_IMAGE && !audio_device_is_open()) {
            audio_device_open_silent();
            own_speaker = true;
        }
        Loaded *loaded = DECODERS[file->kind](file->path, problems);
        if (loaded) {
            loaded->destroy(loaded);
        }
    }
    if (own_speaker) {
        audio_device_close();
    }
}
