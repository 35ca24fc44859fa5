#include "platform/video/window.h"

#include <stdlib.h>
#include <string.h>

#include "engine/loop.h"
#include "platform/assets/media_use.h"
#include "platform/video/gpu_painter.h"
#include "platform/video/soft/soft_painter.h"
#include "platform/video/viewport.h"
#include "platform/video/window_events.h"

enum {
    SMALLEST_WIDTH = PICTURE_WIDTH / 4,
    SMALLEST_HEIGHT = PICTURE_HEIGHT / 4,
    USUAL_REFRESH_HZ = 60,
    HIDDEN_FRAME_MS = 100,
    LARGEST_ICON = 256
};

_Static_assert(sizeof(Box) == sizeof(SDL_Rect), "a Box can be handed to SDL as it is");

struct Window {
    SDL_Window *sdl;
    GpuPainter *gpu; /* NULL when painting in software. */
    SoftPainter soft;
    SDL_Surface *back_buffer; /* Painted in place of a window surface in an unusual format. */
    int width, height;        /* When not fullscreen. */
    PictureSize picture;      /* Of the last list shown. */
    int refresh_hz;
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(Problems *problems)
{
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        problems_add(problems, "display", 0, "cannot be opened: %s", SDL_GetError());
        return false;
    }
    /* SDL falls back to these by itself, and the game would run unseen for ever. */
    const char *asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    if ((driver_is("offscreen") || driver_is("dummy")) && !(asked_for && *asked_for)) {
        problems_add(problems, "display", 0, "there is none to open a window on");
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    /* SDL would send even a window surface through OpenGL. Some systems have no other way. */
    if (driver_is("x11") || driver_is("windows") || driver_is("offscreen")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

static SDL_Window *new_sdl_window(const Window *window, const char *title)
{
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, window->width,
                            window->height,
                            SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
}

/* On failure it destroys the window, as SDL may refuse a surface to one that had a renderer. */
static void open_on_gpu(Window *window, const WindowOptions *options, Problems *problems)
{
    window->sdl = new_sdl_window(window, options->title);
    window->gpu = window->sdl ? gpu_painter_new(window->sdl, options->vsync) : NULL;

    if (options->renderer == RENDERER_GPU && !window->gpu) {
        problems_warn(problems, "display", "drawing in software, as the GPU cannot be used: %s",
                      SDL_GetError());
    }
    if (options->renderer == RENDERER_AUTO && window->gpu && gpu_painter_is_emulated(window->gpu)) {
        gpu_painter_free(window->gpu);
        window->gpu = NULL;
    }
    if (!window->gpu) {
        SDL_DestroyWindow(window->sdl);
        window->sdl = NULL;
    }
}

static void read_refresh_rate(Window *window)
{
    SDL_DisplayMode mode = {0};

    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode);
    window->refresh_hz = mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_HZ;
}

Window *window_open(const WindowOptions *options, Problems *problems)
{
    if (!start_video(problems)) {
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    window->picture = (PictureSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    window->width = options->width > 0 ? options->width : PICTURE_WIDTH;
    window->height = options->height > 0 ? options->height : PICTURE_HEIGHT;

    if (options->renderer == RENDERER_GPU ||
        (options->renderer == RENDERER_AUTO && gpu_may_exist())) {
        open_on_gpu(window, options, problems);
    }
    if (!window->sdl) {
        window->sdl = new_sdl_window(window, options->title);
    }
    if (!window->sdl) {
        problems_add(problems, "display", 0, "no window can be opened: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->sdl, SMALLEST_WIDTH, SMALLEST_HEIGHT);
    window_set_fullscreen(window, options->fullscreen);
    SDL_ShowWindow(window->sdl);
    read_refresh_rate(window);
    return window;
}

void window_close(Window *window)
{
    if (window->gpu) {
        gpu_painter_free(window->gpu);
    }
    soft_painter_free(&window->soft);
    SDL_FreeSurface(window->back_buffer);
    SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

static bool has_flag(const Window *window, Uint32 flags)
{
    return (SDL_GetWindowFlags(window->sdl) & flags) != 0;
}

WindowState window_state(const Window *window)
{
    WindowState state = {
        .width = window->width,
        .height = window->height,
        .fullscreen = has_flag(window, SDL_WINDOW_FULLSCREEN),
        .hidden = has_flag(window, SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED),
        .renderer = window->gpu ? RENDERER_GPU : RENDERER_SOFTWARE,
        .frame_ns = NS_PER_SECOND / window->refresh_hz,
    };

    if (state.hidden) {
        state.frame_ns = HIDDEN_FRAME_MS * NS_PER_MS;
    } else if (window->gpu && gpu_painter_has_vsync(window->gpu)) {
        /* Slightly short, so that the loop's timer waits only if vsync does not. */
        state.frame_ns -= state.frame_ns / 16;
    }
    return state;
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_set_vsync(Window *window, bool vsync)
{
    if (window->gpu) {
        gpu_painter_set_vsync(window->gpu, vsync);
    }
}

/* The colours are premultiplied, which only darkens the icon's soft edge. */
void window_set_icon(Window *window, Media *media, ImageId icon)
{
    Image *image = media_image(media, icon);
    const Bitmap *level = image_level(image, 0);

    for (int next = 1; int_max(level->width, level->height) > LARGEST_ICON; next++) {
        level = image_level(image, next);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        level->pixels, level->width, level->height, 32, level->width * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window->sdl, surface);
    SDL_FreeSurface(surface);
}

/* The window's own surface, if its pixels are laid out as ours are. */
static SDL_Surface *surface_to_paint(Window *window, SDL_Surface *screen)
{
    Uint32 format = screen->format->format;

    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        return screen;
    }
    if (!window->back_buffer || window->back_buffer->w != screen->w ||
        window->back_buffer->h != screen->h) {
        SDL_FreeSurface(window->back_buffer);
        window->back_buffer =
            SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return window->back_buffer;
}

static void show_in_software(Window *window, Media *media, const DrawList *list)
{
    SDL_Surface *screen = SDL_GetWindowSurface(window->sdl);
    SDL_Surface *surface = screen ? surface_to_paint(window, screen) : NULL;

    if (!surface) {
        return;
    }
    Canvas canvas = {surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Pixel)};
    DirtyRects changes = soft_painter_paint(&window->soft, canvas, media, list);
    if (changes.count == 0) {
        return;
    }
    if (surface != screen) {
        SDL_BlitSurface(surface, NULL, screen, NULL);
    }
    SDL_UpdateWindowSurfaceRects(window->sdl, (const SDL_Rect *)changes.boxes, changes.count);
}

void window_show(Window *window, Media *media, const DrawList *list)
{
    window->picture = viewport_picture_size(list);
    if (window_state(window).hidden) {
        return;
    }
    if (window->gpu) {
        gpu_painter_paint(window->gpu, media, list);
        gpu_painter_present(window->gpu);
    } else {
        show_in_software(window, media, list);
    }
}

void window_notice(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_WINDOWEVENT:
        if (!has_flag(window, SDL_WINDOW_FULLSCREEN)) {
            SDL_GetWindowSize(window->sdl, &window->width, &window->height);
        }
        read_refresh_rate(window);              /* It may be on another screen now. */
        soft_painter_invalidate(&window->soft); /* It may be uncovered, or have a new surface. */
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        if (window->gpu) {
            gpu_painter_drop_textures(window->gpu);
        }
        break;
    default:
        break;
    }
}

/* A drag can go far outside the window, so the result is kept to what a Fixed holds. */
static Fixed to_picture(int offset, int size, int picture_size)
{
    return fixed_ratio((int64_t)int_clamp(offset, -size, 2 * size) * picture_size, size);
}

Vec window_to_picture(const Window *window, int x, int y)
{
    int width = 0;
    int height = 0;

    SDL_GetWindowSize(window->sdl, &width, &height); /* In the mouse's units, not in pixels. */

    Box box = viewport_letterbox(window->picture, width, height);
    return (Vec){to_picture(x - box.x, box.width, window->picture.width),
                 to_picture(y - box.y, box.height, window->picture.height)};
}
