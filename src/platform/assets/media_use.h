/* The part of media.h that the painters and the audio use. Each result is valid until the next
 * call to a function in media.h, unless the caller takes a reference to it. */
#ifndef PLATFORM_ASSETS_MEDIA_USE_H
#define PLATFORM_ASSETS_MEDIA_USE_H

#include "engine/draw.h"
#include "platform/assets/fonts.h"
#include "platform/assets/image.h"
#include "platform/assets/sound.h"

typedef struct Media Media;

/* Never NULL: one white pixel for image 0, the placeholder for one that is missing. */
Image *media_image(Media *media, ImageId id);

Fonts *media_fonts(Media *media);

/* NULL is silence. `id` is a SoundId. */
Sound *media_sound(Media *media, int32_t id);

/* Each of these frees the tune that was asked for before. Layers are slow to decode: media_tune
 * waits for them, and media_tune_is_ready has another thread decode them, and says if it is done.
 */
Track *media_track(Media *media, int32_t id);
Tune media_tune(Media *media, int32_t id);
bool media_tune_is_ready(Media *media, int32_t id);

#endif
