#include "platform/video/window.h"

#include <stdlib.h>
#include <string.h>

#include "engine/loop.h"
#include "platform/assets/media_use.h"
#include "platform/video/presenter.h"
#include "platform/video/rotated_view.h"
#include "platform/video/viewport.h"
#include "platform/video/window_events.h"

enum {
    SMALLEST_WIDTH = PICTURE_WIDTH / 4,
    SMALLEST_HEIGHT = PICTURE_HEIGHT / 4,
    USUAL_REFRESH_HZ = 60,
    HIDDEN_FRAME_MS = 100,
    LARGEST_ICON = 256
};

struct Window {
    SDL_Window *sdl;
    Presenter presenter;
    int width, height; /* When not fullscreen or maximised. */
    bool maximised, awake;
    ImageSize picture; /* Of the last list shown. */
    int refresh_hz;
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool window_start_video(void)
{
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); /* SDL 2.0.20 has no name for it. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    return SDL_WasInit(SDL_INIT_VIDEO) || SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

static bool start_video(Problems *problems)
{
    if (!window_start_video()) {
        problems_add(problems, "display", 0, "cannot be opened: %s", SDL_GetError());
        return false;
    }
    /* SDL falls back to these by itself, and the game would run unseen for ever. */
    const char *asked_for = SDL_GetHint("SDL_VIDEODRIVER");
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
    GpuPainter *gpu = window->sdl ? gpu_painter_new(window->sdl, options->vsync) : NULL;

    if (options->renderer == RENDERER_GPU && !gpu) {
        problems_warn(problems, "display", "drawing in software, as the GPU cannot be used: %s",
                      SDL_GetError());
    }
    if (options->renderer == RENDERER_AUTO && gpu && gpu_painter_is_emulated(gpu)) {
        gpu_painter_free(gpu);
        gpu = NULL;
    }
    window->presenter.gpu = gpu;
    if (!gpu) {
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

/* Shrinks the window until it lies within the desktop's free area, frame and all. */
static void fit_on_screen(Window *window)
{
    SDL_Rect area;
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;

    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window->sdl), &area) != 0) {
        return;
    }
    SDL_GetWindowBordersSize(window->sdl, &top, &left, &bottom, &right);
    area = (SDL_Rect){area.x + left, area.y + top, area.w - left - right, area.h - top - bottom};
    if (window->width > area.w || window->height > area.h) {
        Box box = viewport_letterbox((ImageSize){window->width, window->height}, area.w, area.h);

        window->width = box.width;
        window->height = box.height;
        SDL_SetWindowSize(window->sdl, box.width, box.height);
        SDL_SetWindowPosition(window->sdl, area.x + box.x, area.y + box.y);
    }
}

static void show_window(Window *window, const WindowOptions *options)
{
    if (options->fit_screen) {
        fit_on_screen(window);
    }
    if (options->maximised) {
        SDL_MaximizeWindow(window->sdl);
    }
    window_set_fullscreen(window, options->fullscreen);
    SDL_ShowWindow(window->sdl);

    /* Under X11 the frame's size is known only now. */
    if (options->fit_screen && !options->maximised && !options->fullscreen) {
        SDL_PumpEvents();
        fit_on_screen(window);
    }
}

Window *window_open(const WindowOptions *options, Problems *problems)
{
    if (!start_video(problems)) {
        return NULL;
    }
    Window *window = memory_new(1, sizeof *window);
    window->picture = (ImageSize){PICTURE_WIDTH, PICTURE_HEIGHT};
    window->width = options->width > 0 ? options->width : PICTURE_WIDTH;
    window->height = options->height > 0 ? options->height : PICTURE_HEIGHT;
    window->maximised = options->maximised;
    window->presenter.rotation = options->rotation;
    window->awake = true;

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
    show_window(window, options);
    read_refresh_rate(window);
    return window;
}

void window_close(Window *window)
{
    presenter_free(&window->presenter);
    SDL_DestroyWindow(window->sdl);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

static bool has_flag(const Window *window, Uint32 flags)
{
    return (SDL_GetWindowFlags(window->sdl) & flags) != 0;
}

static bool is_hidden(const Window *window)
{
    return has_flag(window, SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

WindowState window_state(const Window *window)
{
    ImageSize pixels = {0};

    /* Despite its name, this works for a window without OpenGL too. */
    SDL_GL_GetDrawableSize(window->sdl, &pixels.width, &pixels.height);

    WindowState state = {
        .width = window->width,
        .height = window->height,
        .view = rotated_size(window->presenter.rotation, pixels),
        .fullscreen = has_flag(window, SDL_WINDOW_FULLSCREEN),
        .maximised = window->maximised,
        .hidden = is_hidden(window),
        .renderer = window->presenter.gpu ? RENDERER_GPU : RENDERER_SOFTWARE,
        .frame_ns = NS_PER_SECOND / window->refresh_hz,
    };

    if (state.hidden) {
        state.frame_ns = HIDDEN_FRAME_MS * NS_PER_MS;
    } else if (window->presenter.gpu && gpu_painter_has_vsync(window->presenter.gpu)) {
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
    if (window->presenter.gpu) {
        gpu_painter_set_vsync(window->presenter.gpu, vsync);
    }
}

void window_set_rotation(Window *window, Rotation rotation)
{
    if (rotation != window->presenter.rotation) {
        window->presenter.rotation = rotation;
        soft_painter_invalidate(&window->presenter.soft);
    }
}

void window_keep_awake(Window *window, bool awake)
{
    window->awake = awake;
    if (awake && !is_hidden(window)) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_confine_pointer(Window *window, bool confined)
{
    SDL_SetWindowMouseGrab(window->sdl, confined ? SDL_TRUE : SDL_FALSE);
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

void window_show(Window *window, Media *media, const DrawList *list)
{
    window->picture = viewport_picture_size(list);
    if (!is_hidden(window)) {
        presenter_show(&window->presenter, window->sdl, media, list);
    }
}

static void note_shape(Window *window)
{
    if (has_flag(window, SDL_WINDOW_FULLSCREEN) || is_hidden(window)) {
        return;
    }
    window->maximised = has_flag(window, SDL_WINDOW_MAXIMIZED);
    if (!window->maximised) {
        SDL_GetWindowSize(window->sdl, &window->width, &window->height);
    }
}

void window_notice(Window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_WINDOWEVENT:
        note_shape(window);
        window_keep_awake(window, window->awake); /* It may have been minimised or restored. */
        read_refresh_rate(window);                /* It may be on another screen now. */
        soft_painter_invalidate(
            &window->presenter.soft); /* It may be uncovered, or have a new surface. */
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        presenter_drop_textures(&window->presenter);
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
    ImageSize size = {0};

    SDL_GetWindowSize(window->sdl, &size.width, &size.height); /* In the mouse's units. */

    SDL_Point point = rotated_view_point(window->presenter.rotation, size, (SDL_Point){x, y});
    ImageSize view = rotated_size(window->presenter.rotation, size);
    Box box = viewport_letterbox(window->picture, view.width, view.height);
    return (Vec){to_picture(point.x - box.x, box.width, window->picture.width),
                 to_picture(point.y - box.y, box.height, window->picture.height)};
}
