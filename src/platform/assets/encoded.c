#include "platform/assets/encoded.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { SOUND_FILE_LIMIT = 64 * MEBIBYTE, PNG_HEADER_SIZE = 24 };

typedef struct {
    FileHeader (*sniff)(Bytes file);
    size_t size_limit;
    const char *formats;
} FileFamily;

static const FileFamily FAMILIES[MEDIA_KINDS] = {
    [ASSET_IMAGE] = {sniff_image, IMAGE_FILE_LIMIT, "PNG, JPEG, GIF or BMP image"},
    [ASSET_SOUND] = {sniff_sound, SOUND_FILE_LIMIT, "WAV, Ogg, MP3 or FLAC sound"},
    [ASSET_MUSIC] = {sniff_sound, SOUND_FILE_LIMIT,
                     "WAV, Ogg, MP3 or FLAC sound, or MOD, XM, IT or S3M music"},
};

bool encoded_read(const char *path, AssetKind kind, Encoded *file, Problems *problems)
{
    const FileFamily *family = &FAMILIES[kind];

    if (!file_read(path, family->size_limit, &file->bytes, problems)) {
        return false;
    }
    FileHeader header = file->header = family->sniff(file->bytes);
    if (!header.format) {
        problems_add(problems, path, 0, "is %s a %s",
                     file->bytes.size == 0 ? "empty; it should be" : "not", family->formats);
    } else if (header.width > IMAGE_SIDE_LIMIT || header.height > IMAGE_SIDE_LIMIT) {
        problems_add(problems, path, 0, "is too large at %.0f x %.0f pixels: the limit is %d x %d",
                     (double)header.width, (double)header.height, IMAGE_SIDE_LIMIT,
                     IMAGE_SIDE_LIMIT);
    } else if (!image_header_fits(header)) {
        problems_add(
            problems, path, 0,
            "is too large at %d frames of %d x %d pixels: the limits are %d frames, and as "
            "many pixels in all as %d x %d",
            header.frames, (int)header.width, (int)header.height, FRAME_LIMIT, IMAGE_SIDE_LIMIT,
            IMAGE_SIDE_LIMIT);
    } else if (kind == ASSET_SOUND && header.tracker) {
        problems_add(problems, path, 0,
                     "is %s tracker music, which can only be a whole track in music/; export it as "
                     "WAV or Ogg",
                     header.format);
    } else if (header.cut_short) {
        problems_add(problems, path, 0, "is a %s file that is cut short; save or copy it again",
                     header.format);
    } else if (kind != ASSET_IMAGE && header.seconds == 0) {
        problems_add(problems, path, 0, NO_SAMPLES);
    } else {
        return true;
    }
    free(file->bytes.data);
    return false;
}

FileHeader decode_header(const char *path, AssetKind kind)
{
    Encoded file;
    Problems ignored = {0}; /* They are reported when the file is decoded. */
    uint8_t start[PNG_HEADER_SIZE];

    if (kind == ASSET_IMAGE && file_read_start(path, start, sizeof start)) {
        FileHeader header = sniff_image((Bytes){start, sizeof start});

        if (header.format &&
            strcmp(header.format, "PNG") == 0) { /* Most are; no more need be read. */
            return image_header_fits(header)
                       ? (FileHeader){header.format, false, header.width, header.height}
                       : (FileHeader){0};
        }
    }
    bool good = encoded_read(path, kind, &file, &ignored);

    problems_clear(&ignored);
    if (!good) {
        return (FileHeader){0};
    }
    free(file.bytes.data);
    return file.header;
}

SDL_RWops *encoded_stream(const Encoded *file)
{
    return SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.size);
}
