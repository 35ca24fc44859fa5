/* The GPU painter: screen quads become triangles, sent in one batch for as long as
 * they share a texture. SDL has no mipmaps, so each level of an image that is
 * painted gets a texture of its own. */
#ifndef PLATFORM_VIDEO_GPU_PAINTER_H
#define PLATFORM_VIDEO_GPU_PAINTER_H

#include <SDL.h>

#include "platform/assets/media.h"

typedef struct GpuPainter GpuPainter;

/* A quick check, without loading a driver. False means that there is certainly no GPU. */
bool gpu_may_exist(void);

/* Returns NULL, with the cause in SDL_GetError, if there is no usable renderer. */
GpuPainter *gpu_painter_new(SDL_Window *window, bool vsync);
void gpu_painter_free(GpuPainter *painter);

/* True if it runs on an OpenGL that is implemented in software. */
bool gpu_painter_is_emulated(const GpuPainter *painter);

bool gpu_painter_has_vsync(const GpuPainter *painter);
void gpu_painter_set_vsync(GpuPainter *painter, bool vsync);

/* Call it after a device reset. Textures are made again as they are needed. */
void gpu_painter_drop_textures(GpuPainter *painter);

/* Paints a frame, which gpu_painter_present then shows. */
void gpu_painter_paint(GpuPainter *painter, Media *media, const DrawList *list);
void gpu_painter_present(GpuPainter *painter);

#endif
