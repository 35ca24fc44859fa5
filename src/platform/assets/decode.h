/* Reads image and sound files, by their content and whatever they are called.
 * Each function adds one problem, with the path and the cause, if it fails. */
#ifndef PLATFORM_ASSETS_DECODE_H
#define PLATFORM_ASSETS_DECODE_H

#include "platform/assets/image.h"
#include "platform/assets/sound.h"

/* Returns something that has no users yet, or NULL. */
typedef Loaded *Decoder(const char *path, Problems *problems);

Decoder decode_image; /* An Image. */
Decoder decode_sound; /* A Sound. This and the next need the speaker to be open. */
Decoder decode_track; /* A Track. */

/* The colours as they are in the file. On failure the bitmap has no pixels. */
Bitmap decode_bitmap(const char *path, Problems *problems);

#endif
