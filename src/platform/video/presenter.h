/* Gets a draw list onto an SDL window, with one painter or the other, turned if need be. */
#ifndef PLATFORM_VIDEO_PRESENTER_H
#define PLATFORM_VIDEO_PRESENTER_H

#include <SDL.h>

#include "platform/video/gpu_painter.h"
#include "platform/video/rotation.h"
#include "platform/video/soft/soft_painter.h"

/* A zeroed one paints in software. */
typedef struct {
    GpuPainter *gpu; /* The presenter frees it. */
    SoftPainter soft;
    Rotation rotation;
    SDL_Surface *back_buffer; /* Stands in for a window surface in an unusual format. */
    SDL_Surface *soft_view;   /* These two are painted first, if there is a rotation. */
    SDL_Texture *gpu_view;
} Presenter;

void presenter_show(Presenter *presenter, SDL_Window *window, Media *media, const DrawList *list);

/* For when the GPU has lost them. They are made again as they are needed. */
void presenter_drop_textures(Presenter *presenter);

void presenter_free(Presenter *presenter);

#endif
