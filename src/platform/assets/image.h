/* An image as the painters need it. Its colours are premultiplied by alpha, so that filtering
 * leaves no fringe. It has mipmap levels, so that it looks right at any smaller size. */
#ifndef PLATFORM_ASSETS_IMAGE_H
#define PLATFORM_ASSETS_IMAGE_H

#include "io/assets.h"
#include "platform/assets/bitmap.h"
#include "platform/assets/loaded.h"

enum {
    STRIP_SIDE_LIMIT = 16384, /* Of a strip that is made from a grid or a GIF. */
    IMAGE_LEVELS = 15,
    IMAGE_MOST_HALVINGS = 7 /* The largest image is then 32 x 32. */
};

/* A drawn size at which no image is halved. */
#define IMAGE_FULL_SIZE ((ImageSize){IMAGE_SIDE_LIMIT, IMAGE_SIDE_LIMIT})

typedef struct {
    Loaded loaded;
    int level_count, levels_made;
    Bitmap levels[IMAGE_LEVELS]; /* Each is half the one before, rounded up, down to 1x1. */
    ImageSize file_size;
    int halvings;    /* From the file's size to the first level's... */
    bool shrunk;     /* ...which was then made smaller still. */
    int enlargement; /* Of pixel art, from the file's size to the first level's; or 0. */
} Image;

/* Transparent, with a spare row and a few spare pixels at the end, which filters may read. */
Bitmap bitmap_new(int width, int height);

/* Takes ownership of a bitmap, and premultiplies its colours. */
Image *image_new(Bitmap bitmap);

/* The same for a bitmap that is premultiplied already. */
Image *image_new_premultiplied(Bitmap bitmap);

/* A level's pixels are computed when it is first asked for, as most never are. Its memory is
 * allocated from the start, but the system does not commit it until it is written. */
const Bitmap *image_level(Image *image, int level);

/* The first level that is no larger than this. A side of 0 is no limit. */
int image_level_within(const Image *image, ImageSize most);

/* How often an image can be halved with no effect on a picture that shows it at `drawn` pixels
 * or smaller: the painters would choose that level, or a later one. */
int image_halvings(ImageSize size, ImageSize drawn);

ImageSize image_halved_size(ImageSize size, int halvings);

/* The size to keep an image at once it has been halved to `size`. A large one is no larger than it
 * is drawn, which saves its own memory and lets the painter blend it without scaling. */
ImageSize image_shrunk_size(ImageSize size, ImageSize drawn);

Pixel pixel_premultiply(Pixel straight);

#endif
