/* Angles and integer trigonometry. Zero points down the screen and positive
 * angles turn toward the right, so negating an angle mirrors it. */
#ifndef BASE_ANGLE_H
#define BASE_ANGLE_H

#include "base/fixed.h"

/* 65,536 to a turn. Any value is valid; whole turns make no difference. */
typedef int32_t Angle;

enum { ANGLE_DOWN = 0, ANGLE_RIGHT = 1 << 14, ANGLE_UP = 1 << 15, ANGLE_TURN = 1 << 16 };

/* The same direction, between minus and plus half a turn. */
Angle angle_wrap(int64_t angle);

Fixed angle_sin(Angle angle);
Fixed angle_cos(Angle angle);

/* The direction of v, within a tenth of a degree. A zero vector points down. */
Angle angle_of(Vec v);
Angle angle_toward(Vec from, Vec to);

/* `from`, turned the short way toward `to` by at most `step`. */
Angle angle_approach(Angle from, Angle to, Angle step);

Vec vec_from_angle(Angle heading, Fixed length);

/* Turns v so that what pointed down points along `heading`. */
Vec vec_rotate(Vec v, Angle heading);

#endif
