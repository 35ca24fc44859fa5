/* Laying out by cutting boxes up, so that a screen's places all follow from its size. */
#ifndef GAME_DRAW_BOXES_H
#define GAME_DRAW_BOXES_H

#include "engine/draw.h"

static inline Box box_inset(Box box, int across, int down)
{
    return (Box){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static inline Vec box_corner(Box box)
{
    return vec_at(box.x, box.y);
}

static inline Vec box_middle(Box box)
{
    return vec_at(box.x + box.width / 2, box.y + box.height / 2);
}

/* A box of this size in the middle of another. */
static inline Box box_centred(Box box, int width, int height)
{
    return (Box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height};
}

/* Each takes a strip off one side of `rest`, and a gap beside it, and returns the strip. */
static inline Box cut_top(Box *rest, int height, int gap)
{
    Box strip = {rest->x, rest->y, rest->width, height};

    rest->y += height + gap;
    rest->height -= height + gap;
    return strip;
}

static inline Box cut_bottom(Box *rest, int height, int gap)
{
    rest->height -= height + gap;
    return (Box){rest->x, rest->y + rest->height + gap, rest->width, height};
}

static inline Box cut_left(Box *rest, int width, int gap)
{
    Box strip = {rest->x, rest->y, width, rest->height};

    rest->x += width + gap;
    rest->width -= width + gap;
    return strip;
}

static inline Box cut_right(Box *rest, int width, int gap)
{
    rest->width -= width + gap;
    return (Box){rest->x + rest->width + gap, rest->y, width, rest->height};
}

/* One of `count` equal columns or rows, `gap` apart. */
static inline Box box_column(Box box, int index, int count, int gap)
{
    int from = (box.width + gap) * index / count;
    int to = (box.width + gap) * (index + 1) / count;

    return (Box){box.x + from, box.y, to - from - gap, box.height};
}

static inline Box box_row(Box box, int index, int count, int gap)
{
    Box column = box_column((Box){box.y, box.x, box.height, box.width}, index, count, gap);

    return (Box){column.y, column.x, column.height, column.width};
}

#endif
