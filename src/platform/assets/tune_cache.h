/* The music: a cache of tracks, and one of their layers. Layers are large once decoded, so the
 * game's own are held only for the tune in use. */
#ifndef PLATFORM_ASSETS_TUNE_CACHE_H
#define PLATFORM_ASSETS_TUNE_CACHE_H

#include "platform/assets/asset_cache.h"
#include "platform/assets/sound.h"

enum { MOST_TUNES_HELD = 3 };

typedef struct {
    AssetCache tracks;
    AssetCache layers;             /* MUSIC_LAYERS slots for each track. */
    int32_t held[MOST_TUNES_HELD]; /* The one in use, then the prepared ones. */
} TuneCache;

void tune_cache_init(TuneCache *music, Problems *problems);
void tune_cache_free(TuneCache *music);

/* As asset_cache_set_names. A layer's name is its track's, and then a suffix. */
void tune_cache_set_names(TuneCache *music, const Assets *assets, Names tracks, Names suffixes);

/* As asset_cache_download, for a track and its layers. */
bool tune_cache_download(const TuneCache *music, int32_t id, Need need);

/* Makes this the tune in use, and returns its track or NULL. */
Track *tune_cache_choose(TuneCache *music, int32_t id);

/* The same, with its layers. */
Tune tune_cache_get(TuneCache *music, int32_t id);

/* As asset_cache_is_ready, for the layers of the tune that this chooses. */
bool tune_cache_is_ready(TuneCache *music, int32_t id);

/* Names the tunes that may be next. Those of their files that are a mod's are loaded at once. */
void tune_cache_prepare(TuneCache *music, const int32_t ids[MOST_TUNES_HELD - 1]);

#endif
