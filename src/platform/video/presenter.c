#include "platform/video/presenter.h"

#include "platform/video/rotated_view.h"

_Static_assert(sizeof(Box) == sizeof(SDL_Rect), "a Box can be handed to SDL as it is");

/* Makes `*surface` anew unless it has this size. Returns NULL if that fails. */
static SDL_Surface *sized_surface(SDL_Surface **surface, ImageSize size)
{
    if (!*surface || (*surface)->w != size.width || (*surface)->h != size.height) {
        SDL_FreeSurface(*surface);
        *surface =
            SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888);
    }
    return *surface;
}

static Canvas canvas_of(const SDL_Surface *surface)
{
    return (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)};
}

static void show_in_software(Presenter *presenter, SDL_Window *window, Media *media,
                             const DrawList *list)
{
    SDL_Surface *screen = SDL_GetWindowSurface(window);

    if (!screen) {
        return;
    }
    ImageSize size = {screen->w, screen->h};
    Uint32 format = screen->format->format;
    SDL_Surface *surface = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888
                               ? screen
                               : sized_surface(&presenter->back_buffer, size);
    SDL_Surface *view =
        presenter->rotation == ROTATION_NONE
            ? surface
            : sized_surface(&presenter->soft_view, rotated_size(presenter->rotation, size));
    if (!surface || !view) {
        return;
    }
    DirtyRects changes = soft_painter_paint(&presenter->soft, canvas_of(view), media, list);
    Box turned = {0};

    if (view != surface && changes.count > 0) {
        turned =
            rotated_view_copy(presenter->rotation, canvas_of(view), canvas_of(surface), changes);
        changes = (DirtyRects){&turned, 1};
    }
    if (changes.count == 0) {
        return;
    }
    if (surface != screen) {
        SDL_BlitSurface(surface, NULL, screen, NULL);
    }
    SDL_UpdateWindowSurfaceRects(window, (const SDL_Rect *)changes.boxes, changes.count);
}

void presenter_show(Presenter *presenter, SDL_Window *window, Media *media, const DrawList *list)
{
    if (presenter->gpu) {
        SDL_Renderer *renderer = SDL_GetRenderer(window);

        rotated_view_begin(presenter->rotation, renderer, &presenter->gpu_view);
        gpu_painter_paint(presenter->gpu, media, list);
        rotated_view_end(presenter->rotation, renderer);
        gpu_painter_present(presenter->gpu);
    } else {
        show_in_software(presenter, window, media, list);
    }
}

void presenter_drop_textures(Presenter *presenter)
{
    if (presenter->gpu) {
        gpu_painter_drop_textures(presenter->gpu);
        SDL_DestroyTexture(presenter->gpu_view);
        presenter->gpu_view = NULL;
    }
}

void presenter_free(Presenter *presenter)
{
    if (presenter->gpu) {
        SDL_DestroyTexture(presenter->gpu_view);
        gpu_painter_free(presenter->gpu);
    }
    soft_painter_free(&presenter->soft);
    SDL_FreeSurface(presenter->back_buffer);
    SDL_FreeSurface(presenter->soft_view);
}
