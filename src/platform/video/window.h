/* The window. It shows a draw list as large as fits, between black bars, and at
 * the screen's real pixel size. */
#ifndef PLATFORM_VIDEO_WINDOW_H
#define PLATFORM_VIDEO_WINDOW_H

#include "platform/assets/media.h"
#include "platform/video/rotation.h"

typedef enum {
    RENDERER_AUTO, /* The GPU, unless there is none or OpenGL is itself software. */
    RENDERER_GPU,  /* Software, with a warning, if it cannot be had. */
    RENDERER_SOFTWARE
} Renderer;

typedef struct {
    const char *title;
    int width, height; /* When not fullscreen. Zero means the picture's own size. */
    bool fullscreen, vsync;
    Renderer renderer;
    bool maximised;
    bool fit_screen; /* Make it smaller, in the same shape, if it would not fit on the screen. */
    Rotation rotation;
} WindowOptions;

typedef struct {
    int width, height; /* The size that it has, or last had, when not fullscreen or maximised. */
    ImageSize view;    /* Its size now, in pixels, as the player sees it: a rotation turns it. */
    bool fullscreen;
    bool maximised;    /* It is, or it was before it went fullscreen or out of sight. */
    bool hidden;       /* Minimised, or otherwise out of sight. */
    Renderer renderer; /* The one in use: never RENDERER_AUTO. */
    int64_t frame_ns;  /* For Loop.frame_ns: about one refresh, or long while hidden. */
} WindowState;

typedef struct Window Window;

/* The slow first part of window_open, which may be done ahead of it. */
bool window_start_video(void);

/* Returns NULL, with the cause in `problems`, if there is no display. */
Window *window_open(const WindowOptions *options, Problems *problems);
void window_close(Window *window);

WindowState window_state(const Window *window);

void window_set_fullscreen(Window *window, bool fullscreen);
void window_set_vsync(Window *window, bool vsync); /* Only the GPU has it. */
void window_set_icon(Window *window, Media *media, ImageId icon);
void window_set_rotation(Window *window, Rotation rotation); /* The mouse is mapped to match. */

/* Holds off the screensaver, except while the window is hidden. It starts on. */
void window_keep_awake(Window *window, bool awake);

/* Keeps the pointer inside the window while that has the focus. It starts off. */
void window_confine_pointer(Window *window, bool confined);

/* Paints the list and presents it. Does nothing while the window is hidden. */
void window_show(Window *window, Media *media, const DrawList *list);

#endif
