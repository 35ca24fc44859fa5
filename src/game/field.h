/* The playing field, and boxes in it. Its top left corner is (0, 0). */
#ifndef GAME_FIELD_H
#define GAME_FIELD_H

#include "base/fixed.h"

enum {
    FIELD_WIDTH = 540,
    FIELD_HEIGHT = 720,
    FIELD_REACH = 2000 /* Nothing lives further outside, so no position can overflow. */
};

#define FIELD_MIDDLE vec_at(FIELD_WIDTH / 2, FIELD_HEIGHT / 2)

/* True if the point is in the field, or at most `margin` outside it. */
static inline bool field_holds(Vec point, Fixed margin)
{
    return point.x >= -margin && point.x <= FIXED(FIELD_WIDTH) + margin && point.y >= -margin &&
           point.y <= FIXED(FIELD_HEIGHT) + margin;
}

/* The nearest point for which field_holds. A negative margin keeps it inside. */
static inline Vec field_clamp(Vec point, Fixed margin)
{
    return (Vec){int_clamp(point.x, -margin, FIXED(FIELD_WIDTH) + margin),
                 int_clamp(point.y, -margin, FIXED(FIELD_HEIGHT) + margin)};
}

/* `side` is 1 for a thing as the data gives it, and -1 for its mirror image. */
static inline Vec field_mirror(Vec point, int32_t side)
{
    return (Vec){side < 0 ? FIXED(FIELD_WIDTH) - point.x : point.x, point.y};
}

static inline Vec offset_mirror(Vec offset, int32_t side)
{
    return (Vec){offset.x * side, offset.y};
}

/* The point of a box that is nearest to `point`. */
static inline Vec box_nearest(Vec centre, Vec size, Vec point)
{
    return (Vec){int_clamp(point.x, centre.x - size.x / 2, centre.x + size.x / 2),
                 int_clamp(point.y, centre.y - size.y / 2, centre.y + size.y / 2)};
}

#endif
