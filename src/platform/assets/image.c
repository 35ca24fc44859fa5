#include "platform/assets/image.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "io/arena.h"
#include "platform/assets/rows.h"

/* Two channels of a pixel, with room between them to add or multiply both at once. */
static const Pixel TWO_CHANNELS = 0x00ff00ff;

Bitmap bitmap_new(int width, int height)
{
    return (Bitmap){
        width, height,
        memory_new((size_t)width * (size_t)(height + 1) + (size_t)2 * ROW_STEP, sizeof(Pixel))};
}

/* Multiplies two channels by alpha / 255, to the nearest. */
static Pixel scale_channels(Pixel channels, Pixel alpha)
{
    Pixel product = (channels & TWO_CHANNELS) * alpha + 0x00800080;

    return (product + (product >> 8 & TWO_CHANNELS)) >> 8 & TWO_CHANNELS;
}

Pixel pixel_premultiply(Pixel straight)
{
    Pixel alpha = straight >> 24;

    return scale_channels(straight, alpha) | scale_channels(straight >> 8 | 0xff0000, alpha) << 8;
}

/* Where a side is odd, its last row or column is paired with itself. */
static void halve(Bitmap large, Bitmap small)
{
    for (int y = 0; y < small.height; y++) {
        const Pixel *upper = large.pixels + (ptrdiff_t)2 * y * large.width;
        const Pixel *lower = 2 * y + 1 < large.height ? upper + large.width : upper;
        Pixel *out = small.pixels + (ptrdiff_t)y * small.width;
        int last = large.width - 1;

        row_halve(out, upper, lower, large.width / 2);
        if (large.width % 2 == 1) {
            row_halve(out + large.width / 2, (Pixel[2 * ROW_STEP]){upper[last], upper[last]},
                      (Pixel[2 * ROW_STEP]){lower[last], lower[last]}, 1);
        }
    }
}

const Bitmap *image_level(Image *image, int level)
{
    for (; image->levels_made <= level; image->levels_made++) {
        halve(image->levels[image->levels_made - 1], image->levels[image->levels_made]);
    }
    return &image->levels[level];
}

int image_level_within(const Image *image, ImageSize most)
{
    int level = 0;

    while ((most.width > 0 && image->levels[level].width > most.width) ||
           (most.height > 0 && image->levels[level].height > most.height)) {
        level++;
    }
    return level;
}

static void destroy_image(Loaded *loaded)
{
    Image *image = (Image *)loaded;

    for (int level = 0; level < image->level_count; level++) {
        free(image->levels[level].pixels);
    }
    free(image);
}

Image *image_new(Bitmap bitmap)
{
    row_premultiply(bitmap.pixels, bitmap.width * bitmap.height);
    return image_new_premultiplied(bitmap);
}

Image *image_new_premultiplied(Bitmap bitmap)
{
    Image *image = memory_new(1, sizeof *image);

    image->file_size = (ImageSize){bitmap.width, bitmap.height};
    image->loaded.destroy = destroy_image;
    image->levels_made = 1;
    image->levels[image->level_count++] = bitmap;
    while (bitmap.width > 1 || bitmap.height > 1) {
        bitmap = bitmap_new((bitmap.width + 1) / 2, (bitmap.height + 1) / 2);
        image->levels[image->level_count++] = bitmap;
    }
    return image;
}

int image_halvings(ImageSize size, ImageSize drawn)
{
    int halvings = 0;

    while (halvings < IMAGE_MOST_HALVINGS &&
           (size.width >> (halvings + 1) >= int_max(drawn.width, 1) ||
            size.height >> (halvings + 1) >= int_max(drawn.height, 1))) {
        halvings++;
    }
    return halvings;
}

ImageSize image_halved_size(ImageSize size, int halvings)
{
    int round_up = (1 << halvings) - 1;

    return (ImageSize){(size.width + round_up) >> halvings, (size.height + round_up) >> halvings};
}

/* One pixel's difference may be only how a halving was rounded. */
static int32_t shrunk_side(int32_t side, int32_t drawn)
{
    return drawn + 1 < side ? drawn : side;
}

ImageSize image_shrunk_size(ImageSize size, ImageSize drawn)
{
    enum { LARGE_PIXELS = 256 * 256 };

    if (size.width * size.height <= LARGE_PIXELS || drawn.width <= 0 || drawn.height <= 0) {
        return size;
    }
    return (ImageSize){shrunk_side(size.width, drawn.width),
                       shrunk_side(size.height, drawn.height)};
}
