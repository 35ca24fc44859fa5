/* Something that a pilot has seen, and where it is going. */
#ifndef PILOT_SHAPE_H
#define PILOT_SHAPE_H

#include "game/bullet.h"

typedef struct {
    Vec pos, vel;
    Vec half; /* Half the size of its box. For a beam, x is half its width. */
    bool beam;
    bool thief;          /* A target that holds one of the pilot's pairs. */
    bool sticky;         /* A target whose shield holds plain shots for a while. */
    Angle heading, turn; /* Of a beam, and how far it is seen to sweep each tick. */
    int32_t look;        /* Equal for things that look alike. */
} Shape;

static inline Vec shape_position(const Shape *shape, int ticks)
{
    return (Vec){shape->pos.x + shape->vel.x * ticks, shape->pos.y + shape->vel.y * ticks};
}

/* The shape as it will be `ticks` later, if it keeps its course. */
static inline Shape shape_foresee(const Shape *shape, int ticks)
{
    enum { FASTEST = FIXED(BULLET_TOP_SPEED) };
    Shape later = *shape;

    later.vel = (Vec){int_clamp(shape->vel.x, -FASTEST, FASTEST),
                      int_clamp(shape->vel.y, -FASTEST, FASTEST)};
    later.pos = shape_position(&later, ticks);
    later.heading = shape->beam ? angle_wrap(shape->heading + (int64_t)shape->turn * ticks) : 0;
    return later;
}

/* Whole pixels between a shape, `ahead` ticks on, and a point; below zero if they overlap. */
static inline int shape_clearance(const Shape *shape, int ahead, Vec point)
{
    Vec at = shape_position(shape, ahead);
    Vec gap = vec_sub(
        point, shape->beam ? beam_nearest(at, shape_foresee(shape, ahead).heading, point) : at);
    Fixed x = int_abs(gap.x) - shape->half.x;
    Fixed y = int_abs(gap.y) - shape->half.y;

    return fixed_whole(int_max(x, y) + int_max(int_min(x, y), 0) / 3);
}

#endif
