/* What a file's headers say, read before any decoder sees it. SDL's decoders cannot answer this:
 *
 * - They do not tell an image's size, or (before SDL2_mixer 2.6) a sound's length, without
 * decoding.
 * - They take half of a JPEG or a sound for a whole one, and read past the end of half a PNG. */
#ifndef PLATFORM_ASSETS_SNIFF_H
#define PLATFORM_ASSETS_SNIFF_H

#include "io/file.h"

enum { SECONDS_UNKNOWN = -1 };

typedef struct {
    const char *format; /* "PNG", "Ogg" and so on, or NULL if it is not a supported one. */
    bool cut_short;
    int64_t width, height; /* Of an image. */
    double seconds;        /* Of a sound; or SECONDS_UNKNOWN. */
} FileHeader;

FileHeader sniff_image(Bytes file); /* PNG, JPEG or BMP */
FileHeader sniff_sound(Bytes file); /* WAV, Ogg, MP3 or FLAC */

#endif
