#include "platform/assets/tune_cache.h"

#include <string.h>

#include "platform/assets/decode_sound.h"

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

void tune_cache_init(TuneCache *music, Problems *problems)
{
    *music = (TuneCache){
        {ASSET_MUSIC, problems, load_track},
        {ASSET_MUSIC, problems, load_layer, .prefetcher = prefetcher_new(prefetch_layer)}};
}

void tune_cache_free(TuneCache *music)
{
    asset_cache_free(&music->tracks);
    prefetcher_free(music->layers.prefetcher);
    asset_cache_free(&music->layers);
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

void tune_cache_set_names(TuneCache *music, const Assets *assets, Names tracks, Names suffixes)
{
    Arena scratch = {0};

    asset_cache_set_names(&music->tracks, assets, tracks);
    asset_cache_set_names(&music->layers, assets, layer_names(&scratch, tracks, suffixes));
    arena_free(&scratch);
}

bool tune_cache_download(const TuneCache *music, int32_t id, Need need)
{
    bool done = asset_cache_download(&music->tracks, id, need);

    for (int i = 0; i < MUSIC_LAYERS; i++) {
        done &= asset_cache_download(&music->layers, id * MUSIC_LAYERS + i, need);
    }
    return done;
}

static void drop_other_tunes(TuneCache *music)
{
    int32_t layers[MOST_TUNES_HELD * MUSIC_LAYERS];

    for (int i = 0; i < COUNT_OF(layers); i++) {
        layers[i] = music->held[i / MUSIC_LAYERS] * MUSIC_LAYERS + i % MUSIC_LAYERS;
    }
    asset_cache_keep_only(&music->tracks, music->held, MOST_TUNES_HELD);
    asset_cache_keep_only(&music->layers, layers, COUNT_OF(layers));
}

Track *tune_cache_choose(TuneCache *music, int32_t id)
{
    if (id != music->held[0]) {
        music->held[0] = id;
        drop_other_tunes(music);
    }
    return tune_cache_download(music, id, NEEDED_NOW) ? (Track *)asset_cache_get(&music->tracks, id)
                                                      : NULL;
}

/* The track is loaded first: that starts SDL2_mixer's decoder, which threads would race to do. */
bool tune_cache_is_ready(TuneCache *music, int32_t id)
{
    bool has_track = tune_cache_choose(music, id) != NULL;
    bool ready = true;

    for (int i = 0; i < MUSIC_LAYERS && has_track; i++) {
        ready &= asset_cache_is_ready(&music->layers, id * MUSIC_LAYERS + i);
    }
    return ready;
}

Tune tune_cache_get(TuneCache *music, int32_t id)
{
    Tune tune = {tune_cache_choose(music, id)};

    for (int i = 0; i < MUSIC_LAYERS && tune.track; i++) {
        int index = id * MUSIC_LAYERS + i;
        Loaded *layer = asset_cache_get(&music->layers, index);

        /* A layer from an earlier root was written for the track that this one hides. */
        if (layer && music->layers.slots[index].root >= music->tracks.slots[id].root) {
            tune.layers[i] = (Sound *)layer;
        }
    }
    return tune;
}

void tune_cache_prepare(TuneCache *music, const int32_t ids[MOST_TUNES_HELD - 1])
{
    memcpy(music->held + 1, ids, (MOST_TUNES_HELD - 1) * sizeof *ids);
    drop_other_tunes(music);
    for (int i = 0; i < MOST_TUNES_HELD - 1 && audio_device_is_open(); i++) {
        tune_cache_download(music, ids[i], NEEDED_SOON);
        asset_cache_load_if_modded(&music->tracks, ids[i]);
        for (int layer = 0; layer < MUSIC_LAYERS; layer++) {
            asset_cache_load_if_modded(&music->layers, ids[i] * MUSIC_LAYERS + layer);
        }
    }
}
