/* What a file's own headers say, read before any decoder sees it. SDL's decoders
 * cannot tell an image's size without decoding it, and they take most
 * half-written files for whole ones. */
#ifndef PLATFORM_ASSETS_SNIFF_H
#define PLATFORM_ASSETS_SNIFF_H

#include "io/file.h"

typedef struct {
    const char *format; /* "PNG", "Ogg" and so on, or NULL if it is none that we read. */
    bool cut_short;
    int64_t width, height; /* Of an image. */
    bool no_samples;       /* Of a WAV file, which SDL would call damaged. */
} Sniffed;

Sniffed sniff_image(Bytes file); /* PNG, JPEG or BMP */
Sniffed sniff_sound(Bytes file); /* WAV, Ogg, MP3 or FLAC */

#endif
