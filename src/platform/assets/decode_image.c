#include "platform/assets/decode_image.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "platform/assets/encoded.h"
#include "platform/assets/gif_frames.h"
#include "platform/assets/restyle.h"
#include "platform/assets/rows.h"

/* A decoded image in SDL2_image's own pixel format. */
typedef struct {
    SDL_Surface *surface; /* NULL on failure. */
    const char *format;
    Pixel *pixels; /* Those of a surface that was made from a bitmap, or NULL. */
} Decoded;

/* Takes ownership of the bitmap, which may have no pixels. */
static Decoded decoded_bitmap(Bitmap bitmap, const char *format)
{
    return (Decoded){bitmap.pixels ? SDL_CreateRGBSurfaceWithFormatFrom(
                                         bitmap.pixels, bitmap.width, bitmap.height, 32,
                                         bitmap.width * 4, SDL_PIXELFORMAT_ARGB8888)
                                   : NULL,
                     format, bitmap.pixels};
}

static void decoded_free(Decoded decoded)
{
    SDL_FreeSurface(decoded.surface);
    free(decoded.pixels);
}

/* SDL2_image on libpng returns a grey PNG that has a transparent shade as pairs of grey and
 * alpha bytes, wrongly labelled as 16-bit colour. */
static void copy_grey_and_alpha(const SDL_Surface *surface, int top, Bitmap out)
{
    for (int y = top; y < top + out.height; y++) {
        const uint8_t *pair = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < out.width; x++, pair += 2) {
            *out.pixels++ = (Pixel)pair[1] << 24 | pair[0] * 0x010101U;
        }
    }
}

/* Fills `out` with the surface's rows from `top` on, as Pixels. */
static bool convert_rows(Decoded decoded, int top, Bitmap out)
{
    SDL_Surface *surface = decoded.surface;

    if (strcmp(decoded.format, "PNG") == 0 && surface->format->BytesPerPixel == 2) {
        copy_grey_and_alpha(surface, top, out);
        return true;
    }
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormatFrom(
        out.pixels, out.width, out.height, 32, out.width * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool converted =
        SDL_BlitSurface(surface, &(SDL_Rect){0, top, out.width, out.height}, target, NULL) == 0;

    SDL_FreeSurface(target);
    return converted;
}

/* On failure the bitmap has no pixels. */
static Bitmap copy_rows(Decoded decoded, int top, int height)
{
    Bitmap bitmap = bitmap_new(decoded.surface->w, height);

    if (!convert_rows(decoded, top, bitmap)) {
        free(bitmap.pixels);
        return (Bitmap){0};
    }
    return bitmap;
}

/* `top` and `height` count rows of the result, which is premultiplied. On failure the bitmap has
 * no pixels. */
static Bitmap copy_band(Decoded decoded, int halvings, int top, int height)
{
    int first = top << halvings;
    Bitmap rows =
        copy_rows(decoded, first, int_min(height << halvings, decoded.surface->h - first));

    if (!rows.pixels) {
        return rows;
    }
    Image *band = image_new(rows);
    int level = int_min(halvings, band->level_count - 1);
    Bitmap halved = *image_level(band, level);

    band->levels[level].pixels = NULL;
    band->loaded.destroy(&band->loaded);
    return halved;
}

/* Gives the system back the memory of a surface's first rows, which must not be read again. */
static void release_rows(const SDL_Surface *surface, int rows)
{
#ifdef __linux__
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t skipped = -(uintptr_t)surface->pixels % page; /* Only whole pages can go. */
    size_t size = (size_t)rows * (size_t)surface->pitch;

    if (size > skipped) {
        madvise((char *)surface->pixels + skipped, (size - skipped) / page * page, MADV_DONTNEED);
    }
#else
    (void)surface;
    (void)rows;
#endif
}

/* Converts and premultiplies a band of rows at a time, so that a large image is not in memory
 * twice. On failure the bitmap has no pixels. */
static Bitmap copy_at_full_size(Decoded decoded)
{
    enum { BAND_HEIGHT = 64 };
    Bitmap out = bitmap_new(decoded.surface->w, decoded.surface->h);

    for (int y = 0; y < out.height; y += BAND_HEIGHT) {
        Bitmap band = {out.width, int_min(BAND_HEIGHT, out.height - y),
                       out.pixels + (ptrdiff_t)y * out.width};

        release_rows(decoded.surface, y);
        if (!convert_rows(decoded, y, band)) {
            free(out.pixels);
            return (Bitmap){0};
        }
        row_premultiply(band.pixels, band.width * band.height);
    }
    return out;
}

/* The same, but it also halves each band, and then filters it down to `size`. */
static Bitmap copy_smaller(Decoded decoded, int halvings, ImageSize size)
{
    ImageSize from =
        image_halved_size((ImageSize){decoded.surface->w, decoded.surface->h}, halvings);
    Vec step = {fixed_ratio(from.width, size.width), fixed_ratio(from.height, size.height)};
    Vec start = {(step.x - FIXED_ONE) / 2, (step.y - FIXED_ONE) / 2};
    int band_height = 1 << (IMAGE_MOST_HALVINGS - halvings);
    Bitmap out = bitmap_new(size.width, size.height);

    for (int y = 0; y < out.height; y += band_height) {
        int end = int_min(y + band_height, out.height);
        int top = fixed_whole(start.y + y * step.y);
        int bottom = fixed_whole(start.y + (end - 1) * step.y + FIXED_ONE - 1);

        release_rows(decoded.surface, top << halvings);
        Bitmap band = copy_band(decoded, halvings, top, bottom - top + 1);

        if (!band.pixels) {
            free(out.pixels);
            return band;
        }
        for (int row = y; row < end; row++) {
            SampleLine line = {&band,
                               {start.x, start.y + row * step.y - FIXED(top)},
                               {step.x, 0},
                               .high = vec_at(band.width - 1, band.height - 1)};
            row_sample(out.pixels + (ptrdiff_t)row * out.width, out.width, &line);
        }
        free(band.pixels);
    }
    return out;
}

/* Frees the surface, and reports a failure to convert it. */
static bool finish_copy(Decoded decoded, Bitmap copy, const char *path, Problems *problems)
{
    if (!copy.pixels) {
        problems_add(problems, path, 0, UNDECODABLE, decoded.format, SDL_GetError());
    }
    decoded_free(decoded);
    return copy.pixels != NULL;
}

/* Frees the surface. On failure the bitmap has no pixels. */
static Bitmap to_bitmap(Decoded decoded, const char *path, Problems *problems)
{
    if (!decoded.surface) {
        return (Bitmap){0};
    }
    Bitmap bitmap = copy_rows(decoded, 0, decoded.surface->h);
    finish_copy(decoded, bitmap, path, problems);
    return bitmap;
}

/* IMG_Load_RW would tell the format again for itself, and knows some whose size we have not
 * checked. */
static SDL_Surface *load_surface(const Encoded *file)
{
    SDL_RWops *stream = encoded_stream(file);
    const char *format = file->header.format;
    SDL_Surface *surface = strcmp(format, "PNG") == 0    ? IMG_LoadPNG_RW(stream)
                           : strcmp(format, "JPEG") == 0 ? IMG_LoadJPG_RW(stream)
                                                         : IMG_LoadBMP_RW(stream);

    SDL_RWclose(stream);
    return surface;
}

/* A GIF gives its first frame, or all its frames side by side. */
static Decoded decode_surface(const char *path, bool all_frames, Problems *problems)
{
    Encoded file;

    if (!encoded_read(path, ASSET_IMAGE, &file, problems)) {
        return (Decoded){0};
    }
    FileHeader header = file.header;
    ImageSize size = {(int32_t)header.width, (int32_t)header.height};
    Decoded decoded =
        header.frames > 0
            ? decoded_bitmap(gif_frames_decode(file.bytes, size, all_frames ? header.frames : 1),
                             header.format)
            : (Decoded){load_surface(&file), header.format};

    free(file.bytes.data);
    if (!decoded.surface) {
        problems_add(problems, path, 0, UNDECODABLE, decoded.format, SDL_GetError());
        decoded_free(decoded);
        return (Decoded){0};
    }
    if (header.orientation > 1) {
        Bitmap turned = to_bitmap(decoded, path, problems);
        return decoded_bitmap(turned.pixels ? restyle_orient(turned, header.orientation) : turned,
                              header.format);
    }
    return decoded;
}

Bitmap decode_bitmap(const char *path, Problems *problems)
{
    return to_bitmap(decode_surface(path, false, problems), path, problems);
}

/* Frees the surface. */
static Image *to_image(Decoded decoded, ImageSize drawn, const char *path, Problems *problems)
{
    if (!decoded.surface) {
        return NULL;
    }
    ImageSize file_size = {decoded.surface->w, decoded.surface->h};
    int halvings = image_halvings(file_size, drawn);
    ImageSize halved = image_halved_size(file_size, halvings);
    ImageSize kept = image_shrunk_size(halved, drawn);
    Bitmap bitmap = image_size_equal(kept, file_size) ? copy_at_full_size(decoded)
                                                      : copy_smaller(decoded, halvings, kept);

    if (!finish_copy(decoded, bitmap, path, problems)) {
        return NULL;
    }
    Image *image = image_new_premultiplied(bitmap);

    image->file_size = file_size;
    image->halvings = halvings;
    image->shrunk = !image_size_equal(kept, halved);
    image->loaded.version = (Hash)image->levels[0].width << 16 | (Hash)image->levels[0].height;
    return image;
}

Image *decode_image(const char *path, ImageSize drawn, Problems *problems)
{
    return to_image(decode_surface(path, false, problems), drawn, path, problems);
}

Image *decode_styled_image(const char *path, const ImageStyle *style, ImageSize drawn,
                           Problems *problems)
{
    Decoded decoded = decode_surface(path, style->count > 0, problems);
    Bitmap picture = to_bitmap(decoded, path, problems);

    if (!picture.pixels) {
        return NULL;
    }
    Bitmap strip = restyle(picture, style);
    ImageSize size = {strip.width, strip.height};
    int enlargement = style->crisp ? restyle_enlargement(size, drawn) : 1;
    Image *image = enlargement > 1
                       ? image_new(restyle_enlarge(strip, enlargement))
                       : to_image(decoded_bitmap(strip, decoded.format), drawn, path, problems);

    if (image) {
        image->file_size = size;
        image->enlargement = style->crisp ? enlargement : 0;
        image->loaded.version = hash_number(style->hash + image->loaded.version, enlargement);
    }
    return image;
}
