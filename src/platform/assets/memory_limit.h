/* The limit on the decoded images and sounds that are held at once. It is worked out from the
 * files' headers, so that nothing large is decoded in order to be refused. */
#ifndef PLATFORM_ASSETS_MEMORY_LIMIT_H
#define PLATFORM_ASSETS_MEMORY_LIMIT_H

#include "platform/assets/image_cache.h"
#include "platform/assets/tune_cache.h"

enum { MEMORY_LIMIT_MIB = 512, NO_ROOT = -1 };

/* The most that can be held: every image, every effect, and the layers of the largest tunes. */
typedef struct {
    ImageCache *images;
    AssetCache *effects;
    AssetCache *layers; /* MUSIC_LAYERS slots for each track. */
} HeldMedia;

/* Reports and refuses each sound that is too long. If the rest are over the limit in a window of
 * the picture's size, it reports the root that takes the most, and returns it. Otherwise NO_ROOT.
 */
int memory_limit_check(HeldMedia held, Names roots, Problems *problems);

/* The scale for the images: `wanted`, or less if that would be over the limit. */
double memory_limit_scale(HeldMedia held, double wanted);

#endif
