/* Paints a fixture's draw list with the software painter, and inspects the result. */
#ifndef PLATFORM_CANVAS_H
#define PLATFORM_CANVAS_H

#include "fixture.h"
#include "platform/video/soft/soft_painter.h"

static const Pixel BLACK = 0xff000000;

static inline Canvas paint_with(Fixture *fixture, SoftPainter *painter, int width, int height)
{
    Canvas canvas = {arena_alloc(&fixture->arena, (size_t)width * (size_t)height, sizeof(Pixel)),
                     width, height, width};

    soft_painter_paint(painter, canvas, fixture->media, fixture->list);
    draw_begin(fixture->list, ID_FONT);
    return canvas;
}

/* Paints the list, and empties it. */
static inline Canvas paint(Fixture *fixture, int width, int height)
{
    SoftPainter painter = {0};
    Canvas canvas = paint_with(fixture, &painter, width, height);

    soft_painter_free(&painter);
    return canvas;
}

static inline Pixel at(Canvas canvas, int x, int y)
{
    return canvas.pixels[y * canvas.stride + x];
}

/* The box around all that is not black. */
static inline Box lit_box(Canvas canvas)
{
    Box box = {canvas.width, canvas.height};

    for (int i = 0; i < canvas.width * canvas.height; i++) {
        if (canvas.pixels[i] != BLACK) {
            box = (Box){int_min(box.x, i % canvas.width), int_min(box.y, i / canvas.width),
                        int_max(box.width, i % canvas.width + 1), i / canvas.width + 1};
        }
    }
    return (Box){box.x, box.y, box.width - box.x, box.height - box.y};
}

#endif
