#include "platform/assets/placeholders.h"

#include <math.h>

enum { PLACEHOLDER_SIDE = 64, PLACEHOLDER_SQUARE = 16 };

/* Each needs a version of its own. */
static Image *hold(Bitmap bitmap, Hash version)
{
    Image *image = image_new(bitmap);

    image->loaded.version = version;
    loaded_retain(&image->loaded);
    return image;
}

static Image *new_plain(Pixel colour)
{
    Bitmap bitmap = bitmap_new(1, 1);

    bitmap.pixels[0] = colour;
    return hold(bitmap, ~colour);
}

/* A grey disc with a lighter rim, which shows where a thing is and how large. */
static Image *new_disc(void)
{
    const float radius = PLACEHOLDER_SIDE * 0.42F;
    const float middle = (PLACEHOLDER_SIDE - 1) / 2.0F;
    Bitmap bitmap = bitmap_new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);

    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            float inside = radius - hypotf((float)x - middle, (float)y - middle);
            float opacity = fminf(fmaxf(inside, 0), 1) * (inside < 5 ? 224.0F : 112.0F);

            bitmap.pixels[y * bitmap.width + x] = (Pixel)opacity << 24 | 0xb8c0d0;
        }
    }
    return hold(bitmap, HASH_START + 1);
}

/* It is translucent, so that a missing backdrop or explosion hides no bullet. */
static Image *new_chequered(void)
{
    Bitmap bitmap = bitmap_new(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE);

    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++) {
            bool lit = (x / PLACEHOLDER_SQUARE + y / PLACEHOLDER_SQUARE) % 2 == 0;
            bitmap.pixels[y * bitmap.width + x] = lit ? 0xc0ff30e0 : 0x80301040;
        }
    }
    return hold(bitmap, HASH_START);
}

Placeholders placeholders_new(void)
{
    return (Placeholders){new_plain(0xffffffff), new_plain(0), new_chequered(), new_disc()};
}

void placeholders_free(Placeholders *placeholders)
{
    loaded_release(&placeholders->white->loaded);
    loaded_release(&placeholders->blank->loaded);
    loaded_release(&placeholders->chequered->loaded);
    loaded_release(&placeholders->disc->loaded);
}
