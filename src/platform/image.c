#include "platform/image.h"

#include <stdlib.h>

#include "base/fixed.h"
#include "io/arena.h"
#include "platform/rows.h"

/* Two channels of a pixel, with room between them to add or multiply both at once. */
static const Pixel TWO_CHANNELS = 0x00ff00ff;

Bitmap bitmap_new(int width, int height)
{
    return (Bitmap){width, height,
                    memory_new((size_t)width * (size_t)(height + 1) + ROW_STEP, sizeof(Pixel))};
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

static Pixel average_channels(Pixel a, Pixel b, Pixel c, Pixel d)
{
    Pixel sum = (a & TWO_CHANNELS) + (b & TWO_CHANNELS) + (c & TWO_CHANNELS) + (d & TWO_CHANNELS);

    return (sum + 0x00020002) >> 2 & TWO_CHANNELS;
}

static Pixel average(Pixel a, Pixel b, Pixel c, Pixel d)
{
    return average_channels(a, b, c, d) | average_channels(a >> 8, b >> 8, c >> 8, d >> 8) << 8;
}

static void halve(Bitmap large, Pixel *out)
{
    for (int y = 0; y < large.height; y += 2) {
        const Pixel *upper = large.pixels + (ptrdiff_t)y * large.width;
        const Pixel *lower = y + 1 < large.height ? upper + large.width : upper;

        for (int left = 0; left < large.width; left += 2) {
            int right = int_min(left + 1, large.width - 1);
            *out++ = average(upper[left], upper[right], lower[left], lower[right]);
        }
    }
}

const Bitmap *image_level(Image *image, int level)
{
    for (; image->levels_made <= level; image->levels_made++) {
        halve(image->levels[image->levels_made - 1], image->levels[image->levels_made].pixels);
    }
    return &image->levels[level];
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
    Image *image = memory_new(1, sizeof *image);

    row_premultiply(bitmap.pixels, bitmap.width * bitmap.height);
    image->loaded.destroy = destroy_image;
    image->levels_made = 1;
    image->levels[image->level_count++] = bitmap;
    while (bitmap.width > 1 || bitmap.height > 1) {
        bitmap = bitmap_new((bitmap.width + 1) / 2, (bitmap.height + 1) / 2);
        image->levels[image->level_count++] = bitmap;
    }
    return image;
}
