#include "engine/draw.h"

#include <stdarg.h>
#include <stdio.h>

static void append(DrawList *list, DrawCommand command)
{
    if (list->count < DRAW_CAPACITY) {
        list->commands[list->count++] = command;
    }
}

void draw_begin(DrawList *list, ImageId font)
{
    list->font = font;
    list->origin = (Vec){0, 0};
    list->count = 0;
    list->text_used = 0;
}

void draw_quad(DrawList *list, Quad quad)
{
    if (quad.size.x > 0 && quad.size.y > 0 && (quad.tint & 0xff) != 0) {
        quad.centre = vec_add(quad.centre, list->origin);
        append(list, (DrawCommand){.type = DRAW_QUAD, .quad = quad});
    }
}

void draw_box(DrawList *list, Box box, ImageId image, Colour tint)
{
    Vec size = vec_at(box.width, box.height);
    Vec centre = vec_add(vec_at(box.x, box.y), vec_scale(size, FIXED_ONE / 2));

    draw_quad(list, (Quad){.image = image, .centre = centre, .size = size, .tint = tint});
}

void draw_line(DrawList *list, Vec from, Vec to, Fixed width, Colour colour)
{
    draw_quad(list, (Quad){.centre = vec_lerp(from, to, FIXED_ONE / 2),
                           .size = {width, vec_length(vec_sub(to, from))},
                           .heading = angle_toward(from, to),
                           .tint = colour,
                           .fluid = true});
}

void draw_text(DrawList *list, Vec at, TextStyle style, const char *format, ...)
{
    int room = DRAW_TEXT_CAPACITY - list->text_used;
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(list->text + list->text_used, (size_t)room, format, arguments);
    va_end(arguments);

    if (length > 0 && length < room) {
        Label label = {vec_add(at, list->origin), style, list->text_used};
        append(list, (DrawCommand){.type = DRAW_LABEL, .label = label});
        list->text_used += length + 1;
    }
}

void draw_clip(DrawList *list, Box box)
{
    append(list, (DrawCommand){.type = DRAW_CLIP, .clip = box});
}

void draw_unclip(DrawList *list)
{
    draw_clip(list, (Box){0, 0, PICTURE_WIDTH, PICTURE_HEIGHT});
}

Colour colour_fade(Colour colour, Fixed amount)
{
    Fixed opacity = fixed_mul((Fixed)(colour & 0xff), int_clamp(amount, 0, FIXED_ONE));

    return (colour & ~(Colour)0xff) | (Colour)opacity;
}

bool box_holds(Box box, Vec point)
{
    return point.x >= FIXED(box.x) && point.x < FIXED(box.x + box.width) &&
           point.y >= FIXED(box.y) && point.y < FIXED(box.y + box.height);
}
