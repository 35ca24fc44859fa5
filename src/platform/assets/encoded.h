/* An image or sound file in memory, before it is decoded. It is told by its content, whatever it is
 * called. */
#ifndef PLATFORM_ASSETS_ENCODED_H
#define PLATFORM_ASSETS_ENCODED_H

#include "io/assets.h"
#include "io/sniff.h"

#define UNDECODABLE "is a %s file that cannot be decoded: %s"
#define NO_SAMPLES "holds no sound: its length is zero"

typedef struct {
    Bytes bytes;
    FileHeader header;
} Encoded;

/* Reads a file, and refuses it if its headers show a fault. */
bool encoded_read(const char *path, AssetKind kind, Encoded *file, Problems *problems);

/* For one of SDL's decoders. Close it, or have the decoder do so. */
struct SDL_RWops *encoded_stream(const Encoded *file);

/* A file's size, without decoding it. All zero if its header shows a fault. */
FileHeader decode_header(const char *path, AssetKind kind);

#endif
