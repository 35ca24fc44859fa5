#include "platform/assets/decode.h"

#include <SDL_image.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

#include "platform/assets/sniff.h"

typedef struct {
    Sniffed (*sniff)(Bytes file);
    size_t size_limit;
    const char *formats;
} FileFamily;

/* The largest image, not compressed at all, is 64 MiB and a header. */
static const FileFamily IMAGES = {sniff_image, (size_t)65 * MEBIBYTE, "PNG, JPEG or BMP image"};
static const FileFamily SOUNDS = {sniff_sound, (size_t)64 * MEBIBYTE,
                                  "WAV, Ogg, MP3 or FLAC sound"};

static const char UNDECODABLE[] = "is a %s file that cannot be decoded: %s";
static const char NO_SAMPLES[] = "holds no sound: its length is zero";

typedef struct {
    Bytes bytes;
    Sniffed header;
} Encoded;

/* Reads a file, and refuses it if its headers show that decoding is no use. */
static bool read_encoded(const char *path, const FileFamily *family, Encoded *file,
                         Problems *problems)
{
    if (!file_read(path, family->size_limit, &file->bytes, problems)) {
        return false;
    }
    Sniffed header = file->header = family->sniff(file->bytes);
    if (!header.format) {
        problems_add(problems, path, 0, "is %s a %s",
                     file->bytes.size == 0 ? "empty; it should be" : "not", family->formats);
    } else if (header.width > IMAGE_SIDE_LIMIT || header.height > IMAGE_SIDE_LIMIT) {
        problems_add(problems, path, 0, "is too large at %.0f x %.0f pixels: the limit is %d x %d",
                     (double)header.width, (double)header.height, IMAGE_SIDE_LIMIT,
                     IMAGE_SIDE_LIMIT);
    } else if (header.cut_short) {
        problems_add(problems, path, 0, "is a %s file that is cut short; save or copy it again",
                     header.format);
    } else if (header.no_samples) {
        problems_add(problems, path, 0, NO_SAMPLES);
    } else {
        return true;
    }
    free(file->bytes.data);
    return false;
}

static SDL_RWops *stream_of(const Encoded *file)
{
    return SDL_RWFromConstMem(file->bytes.data, (int)file->bytes.size);
}

/* SDL2_image on libpng hands over a grey PNG that has a transparent shade as
 * pairs of grey and alpha bytes, wrongly labelled as 16-bit colour. */
static void copy_grey_and_alpha(const SDL_Surface *surface, Pixel *out)
{
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *pair = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++, pair += 2) {
            *out++ = (Pixel)pair[1] << 24 | pair[0] * 0x010101U;
        }
    }
}

static Bitmap copy_surface(SDL_Surface *surface, const char *format)
{
    Bitmap bitmap = bitmap_new(surface->w, surface->h);

    if (strcmp(format, "PNG") == 0 && surface->format->BytesPerPixel == 2) {
        copy_grey_and_alpha(surface, bitmap.pixels);
        return bitmap;
    }
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels, bitmap.width, bitmap.height, 32, bitmap.width * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    if (SDL_BlitSurface(surface, NULL, target, NULL) != 0) {
        free(bitmap.pixels);
        bitmap = (Bitmap){0};
    }
    SDL_FreeSurface(target);
    return bitmap;
}

Bitmap decode_bitmap(const char *path, Problems *problems)
{
    Encoded file;

    if (!read_encoded(path, &IMAGES, &file, problems)) {
        return (Bitmap){0};
    }
    SDL_Surface *surface = IMG_Load_RW(stream_of(&file), true);
    free(file.bytes.data);

    Bitmap bitmap = surface ? copy_surface(surface, file.header.format) : (Bitmap){0};
    if (!bitmap.pixels) {
        problems_add(problems, path, 0, UNDECODABLE, file.header.format, SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return bitmap;
}

Loaded *decode_image(const char *path, Problems *problems)
{
    Bitmap bitmap = decode_bitmap(path, problems);

    return bitmap.pixels ? &image_new(bitmap)->loaded : NULL;
}

static void destroy_sound(Loaded *loaded)
{
    SDL_free(((Sound *)loaded)->samples);
    free(loaded);
}

/* SDL2_mixer makes every sound stereo. If left and right are equal, this keeps only one. */
static void fold_to_mono(Sound *sound)
{
    for (int i = 0; i < sound->length; i++) {
        if (sound->samples[i].left != sound->samples[i].right) {
            return;
        }
    }
    for (int i = 0; i < sound->length; i++) {
        sound->mono_samples[i] = sound->mono_samples[2 * i];
    }
    void *smaller = SDL_realloc(sound->samples, (size_t)sound->length * sizeof(int16_t));
    sound->samples = smaller ? smaller : sound->samples;
    sound->mono = true;
}

Loaded *decode_sound(const char *path, Problems *problems)
{
    Encoded file;

    if (!read_encoded(path, &SOUNDS, &file, problems)) {
        return NULL;
    }
    Bytes samples = audio_device_decode(file.bytes);
    int length = (int)(samples.size / sizeof(Sample));
    free(file.bytes.data);

    if (!samples.data) {
        problems_add(problems, path, 0, UNDECODABLE, file.header.format, SDL_GetError());
    } else if (length == 0) {
        problems_add(problems, path, 0, NO_SAMPLES);
    } else {
        Sound *sound = memory_new(1, sizeof *sound);
        *sound = (Sound){{destroy_sound}, {(void *)samples.data}, length};
        fold_to_mono(sound);
        return &sound->loaded;
    }
    SDL_free(samples.data);
    return NULL;
}

static void destroy_track(Loaded *loaded)
{
    free(((Track *)loaded)->file.data);
    free(loaded);
}

Loaded *decode_track(const char *path, Problems *problems)
{
    Encoded file;

    if (!read_encoded(path, &SOUNDS, &file, problems)) {
        return NULL;
    }
    Mix_Music *music = Mix_LoadMUS_RW(stream_of(&file), true);
    Track *track = NULL;

    if (!music) {
        problems_add(problems, path, 0, UNDECODABLE, file.header.format, SDL_GetError());
    } else if (Mix_MusicDuration(music) == 0) {
        problems_add(problems, path, 0, NO_SAMPLES);
    } else {
        track = memory_new(1, sizeof *track);
        *track = (Track){{destroy_track}, file.bytes};
    }
    Mix_FreeMusic(music);
    if (!track) {
        free(file.bytes.data);
    }
    return (Loaded *)track;
}
