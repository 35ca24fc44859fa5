#include "platform/video/offscreen.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "platform/video/soft/soft_painter.h"
#include "platform/video/viewport.h"

struct Offscreen {
    Bitmap bitmap;
    Pixel *cropped;
    SoftPainter painter;
    bool painted;
};

Offscreen *offscreen_new(ImageSize size)
{
    Offscreen *screen = memory_new(1, sizeof *screen);

    screen->bitmap = bitmap_new(size.width, size.height);
    return screen;
}

void offscreen_free(Offscreen *screen)
{
    soft_painter_free(&screen->painter);
    free(screen->bitmap.pixels);
    free(screen->cropped);
    free(screen);
}

static Bitmap crop(Offscreen *screen, Box area)
{
    size_t row_size = (size_t)area.width * sizeof(Pixel);

    screen->cropped = memory_resize(screen->cropped, row_size * (size_t)area.height);
    for (ptrdiff_t y = 0; y < area.height; y++) {
        memcpy(screen->cropped + y * area.width,
               screen->bitmap.pixels + (area.y + y) * screen->bitmap.width + area.x, row_size);
    }
    return (Bitmap){area.width, area.height, screen->cropped};
}

Bitmap offscreen_paint(Offscreen *screen, Media *media, const DrawList *list, Box area)
{
    Bitmap bitmap = screen->bitmap;
    Canvas canvas = {bitmap.pixels, bitmap.width, bitmap.height, bitmap.width};

    media_fit_images(media, list, (ImageSize){bitmap.width, bitmap.height});
    if (!screen->painted) {
        media_load_drawn(media, list);
        screen->painted = true;
    }
    soft_painter_paint(&screen->painter, canvas, media, list);
    return area.width == bitmap.width && area.height == bitmap.height ? bitmap : crop(screen, area);
}

/* The PNG is made in memory, so that file_write can save all of it or none. */
bool bitmap_save_png(Bitmap bitmap, const char *path, Problems *problems)
{
    int room = bitmap.width * bitmap.height * 4 + MEBIBYTE; /* Enough even for noise. */
    void *png = memory_new((size_t)room, 1);
    SDL_RWops *stream = SDL_RWFromMem(png, room);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels, bitmap.width, bitmap.height, 32, bitmap.width * 4, SDL_PIXELFORMAT_RGB888);
    bool good = IMG_SavePNG_RW(surface, stream, false) == 0;

    if (good) {
        good = file_write(path, png, (size_t)SDL_RWtell(stream), problems);
    } else {
        problems_add(problems, path, 0, "cannot be written: %s", SDL_GetError());
    }
    SDL_FreeSurface(surface);
    SDL_RWclose(stream);
    free(png);
    return good;
}

bool media_screenshot(Media *media, const DrawList *list, const char *path, Problems *problems)
{
    ImageSize picture = viewport_picture_size(list);
    Offscreen *screen = offscreen_new((ImageSize){picture.width, picture.height});
    Bitmap bitmap =
        offscreen_paint(screen, media, list, (Box){0, 0, picture.width, picture.height});
    bool good = bitmap_save_png(bitmap, path, problems);

    offscreen_free(screen);
    return good;
}
