/* The other side of media.h: what the painters and the audio take from it. Each
 * result lasts until the next media_bind or media_prepare, unless it is held. */
#ifndef PLATFORM_ASSETS_MEDIA_USE_H
#define PLATFORM_ASSETS_MEDIA_USE_H

#include "platform/assets/fonts.h"
#include "platform/assets/image.h"
#include "platform/assets/sound.h"
#include "platform/audio/audio.h"

/* A track and its layers. Any may be NULL. */
typedef struct {
    Track *track;
    Sound *layers[MUSIC_LAYERS];
} Tune;

/* Never NULL: one white pixel for image 0, the placeholder for one that is missing. */
Image *media_image(Media *media, ImageId id);

Fonts *media_fonts(Media *media);

/* NULL is silence. */
Sound *media_sound(Media *media, SoundId id);

/* Frees the tune that was asked for before, unless that is a prepared one. */
Tune media_tune(Media *media, int32_t id);

#endif
