#include "platform/video/rotated_view.h"

SDL_Point rotated_view_point(Rotation rotation, ImageSize window, SDL_Point point)
{
    switch (rotation) {
    case ROTATION_90:
        return (SDL_Point){point.y, window.width - 1 - point.x};
    case ROTATION_270:
        return (SDL_Point){window.height - 1 - point.y, point.x};
    default:
        return point;
    }
}

static SDL_Rect place_in_window(Rotation rotation, Canvas window, Box box)
{
    return rotation == ROTATION_90
               ? (SDL_Rect){window.width - box.y - box.height, box.x, box.height, box.width}
               : (SDL_Rect){box.y, window.height - box.x - box.width, box.height, box.width};
}

Box rotated_view_copy(Rotation rotation, Canvas view, Canvas window, DirtyRects changes)
{
    ImageSize size = {window.width, window.height};
    ptrdiff_t step = rotation == ROTATION_90 ? -view.stride : view.stride;
    SDL_Rect all = {0};

    for (int i = 0; i < changes.count; i++) {
        SDL_Rect place = place_in_window(rotation, window, changes.boxes[i]);

        for (int y = place.y; y < place.y + place.h; y++) {
            SDL_Point start = rotated_view_point(rotation, size, (SDL_Point){place.x, y});
            const Pixel *from = view.pixels + (ptrdiff_t)start.y * view.stride + start.x;
            Pixel *to = window.pixels + (ptrdiff_t)y * window.stride + place.x;

            for (int x = 0; x < place.w; x++) {
                to[x] = from[x * step];
            }
        }
        SDL_UnionRect(&all, &place, &all);
    }
    return (Box){all.x, all.y, all.w, all.h};
}

static ImageSize output_size(SDL_Renderer *renderer)
{
    ImageSize size = {0};

    SDL_GetRendererOutputSize(renderer, &size.width, &size.height);
    return size;
}

void rotated_view_begin(Rotation rotation, SDL_Renderer *renderer, SDL_Texture **view)
{
    if (rotation == ROTATION_NONE) {
        return;
    }
    ImageSize wanted = rotated_size(rotation, output_size(renderer));
    ImageSize size = {0};

    SDL_QueryTexture(*view, NULL, NULL, &size.width, &size.height);
    if (size.width != wanted.width || size.height != wanted.height) {
        SDL_DestroyTexture(*view);
        *view = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                  wanted.width, wanted.height);
        SDL_SetTextureBlendMode(*view, SDL_BLENDMODE_NONE);
    }
    SDL_SetRenderTarget(renderer, *view);
}

void rotated_view_end(Rotation rotation, SDL_Renderer *renderer)
{
    SDL_Texture *view = SDL_GetRenderTarget(renderer);

    if (!view) {
        return;
    }
    SDL_SetRenderTarget(renderer, NULL);
    SDL_RenderSetClipRect(renderer, NULL);

    /* It turns about its top left corner, which ends in a corner of the window. */
    ImageSize window = output_size(renderer);
    bool clockwise = rotation == ROTATION_90;
    SDL_Rect place = {clockwise ? window.width : 0, clockwise ? 0 : window.height, window.height,
                      window.width};
    SDL_RenderCopyEx(renderer, view, NULL, &place, clockwise ? 90 : 270, &(SDL_Point){0, 0},
                     SDL_FLIP_NONE);
}
