#include "platform/assets/gif_frames.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "io/gif.h"
#include "platform/assets/image.h"

static void copy_area(Bitmap strip, SDL_Rect area, int shift)
{
    for (int y = area.y; y < area.y + area.h; y++) {
        Pixel *row = strip.pixels + (ptrdiff_t)y * strip.width + area.x;
        SDL_memcpy(row + shift, row, (size_t)area.w * sizeof(Pixel));
    }
}

static bool draw_frame(Bytes file, const GifFrame *frame, SDL_Surface *strip, SDL_Rect area)
{
    Bytes single = gif_of_frame(file, frame);
    SDL_RWops *stream = SDL_RWFromConstMem(single.data, (int)single.size);
    SDL_Surface *picture = IMG_LoadGIF_RW(stream);
    bool drawn = picture && SDL_BlitSurface(picture, NULL, strip, &area) == 0;

    SDL_FreeSurface(picture);
    SDL_RWclose(stream);
    free(single.data);
    return drawn;
}

Bitmap gif_frames_decode(Bytes file, ImageSize size, int count)
{
    Bitmap strip = bitmap_new(size.width * count, size.height);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        strip.pixels, strip.width, strip.height, 32, strip.width * 4, SDL_PIXELFORMAT_ARGB8888);
    GifFrame frame = {0};
    bool good = true;

    /* Each frame is drawn over what the one before has left in its place. */
    for (int i = 0; good && i < count && gif_next_frame(file, &frame); i++) {
        SDL_Rect whole = {i * size.width, 0, size.width, size.height};
        SDL_Rect area = {whole.x + frame.left, frame.top, frame.width, frame.height};
        bool has_next = i + 1 < count;

        if (has_next && frame.disposal == GIF_RESTORE) {
            copy_area(strip, whole, size.width);
        }
        good = draw_frame(file, &frame, surface, area);
        if (has_next && frame.disposal != GIF_RESTORE) {
            copy_area(strip, whole, size.width);
        }
        if (has_next && frame.disposal == GIF_CLEAR) {
            area.x += size.width;
            SDL_FillRect(surface, &area, 0);
        }
    }
    SDL_FreeSurface(surface);
    if (!good) {
        free(strip.pixels);
    }
    return good ? strip : (Bitmap){0};
}
