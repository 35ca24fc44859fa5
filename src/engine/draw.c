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
    list->width = list->next_width > 0 ? list->next_width : PICTURE_WIDTH;
    list->height = list->next_height > 0 ? list->next_height : PICTURE_HEIGHT;
    list->count = 0;
    list->text_used = 0;
}

static void append_if_visible(DrawList *list, Quad quad)
{
    if (quad.size.x > 0 && quad.size.y > 0 && (quad.tint & 0xff) != 0) {
        quad.centre = vec_add(quad.centre, list->origin);
        append(list, (DrawCommand){.type = DRAW_QUAD, .quad = quad});
    }
}

void draw_quad(DrawList *list, Quad quad)
{
    quad.tint = quad.tint ? quad.tint : COLOUR_WHITE;
    append_if_visible(list, quad);
}

void draw_box(DrawList *list, Box box, ImageId image, Colour tint)
{
    Vec size = vec_at(box.width, box.height);
    Vec centre = vec_add(vec_at(box.x, box.y), vec_scale(size, FIXED_ONE / 2));

    append_if_visible(list, (Quad){.image = image, .centre = centre, .size = size, .tint = tint});
}

void draw_line(DrawList *list, Vec from, Vec to, Fixed width, Colour colour)
{
    append_if_visible(list, (Quad){.centre = vec_lerp(from, to, FIXED_ONE / 2),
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

/* Takes each byte to be half the font size wide, which is a little too much in most scripts. */
static int estimate_lines(TextStyle style, const char *text)
{
    int64_t width = 0;
    int lines = 1;

    for (; *text && lines < style.lines; text++) {
        width += style.size / 2;
        if (*text == '\n' || (style.room > 0 && width > style.room)) {
            width = 0;
            lines++;
        }
    }
    return lines;
}

int draw_text_lines(const DrawList *list, TextStyle style, const char *text)
{
    const TextMeasurer *measurer = &list->measurer;

    return measurer->count_lines ? measurer->count_lines(measurer->self, list->font, style, text)
                                 : estimate_lines(style, text);
}

void draw_clip(DrawList *list, Box box)
{
    append(list, (DrawCommand){.type = DRAW_CLIP, .clip = box});
}

void draw_unclip(DrawList *list)
{
    draw_clip(list, (Box){0, 0, list->width, list->height});
}

Colour colour_fade(Colour colour, Fixed amount)
{
    Fixed opacity = fixed_mul((Fixed)(colour & 0xff), int_clamp(amount, 0, FIXED_ONE));
    Colour faded = (colour & ~(Colour)0xff) | (Colour)opacity;

    return faded ? faded : COLOUR_CLEAR;
}

bool box_holds(Box box, Vec point)
{
    return point.x >= FIXED(box.x) && point.x < FIXED(box.x + box.width) &&
           point.y >= FIXED(box.y) && point.y < FIXED(box.y + box.height);
}
