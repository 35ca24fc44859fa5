/* The numbers that scripts work with: fixed point, in millionths. So a decimal that a person
 * types is exact, and `10 * 0.3` repeats three times. No operation can fail: a result stops at
 * plus or minus a million, and dividing by zero gives zero. */
#ifndef GAME_NUMBER_H
#define GAME_NUMBER_H

#include "base/angle.h"

typedef int64_t Number;

enum { NUMBER_ONE = 1000000, NUMBER_MOST_WHOLE = 1000000 };

#define NUMBER_OF(whole) ((Number)(whole)*NUMBER_ONE)

static inline Number number_clamp(Number value, int32_t most_whole)
{
    Number most = NUMBER_OF(most_whole);

    if (value > most) {
        return most;
    }
    return value < -most ? -most : value;
}

static inline Number number_limit(Number value)
{
    return number_clamp(value, NUMBER_MOST_WHOLE);
}

static inline Number number_mul(Number a, Number b)
{
    return number_limit(a / NUMBER_ONE * b + a % NUMBER_ONE * b / NUMBER_ONE);
}

/* a / b to the nearest, for a positive b. A half goes away from zero. */
static inline int64_t divide_rounded(int64_t a, int64_t b)
{
    return (a + (a < 0 ? -b : b) / 2) / b;
}

static inline Number number_div(Number a, Number b)
{
    if (b == 0) {
        return 0;
    }
    return number_limit(b > 0 ? divide_rounded(a * NUMBER_ONE, b)
                              : divide_rounded(-a * NUMBER_ONE, -b));
}

/* Drops the fraction. What division left just short, as in `1 / 3 * 3`, counts as whole. */
static inline int32_t number_whole(Number value)
{
    enum { SLACK = 50 };

    return (int32_t)((value + (value < 0 ? -SLACK : SLACK)) / NUMBER_ONE);
}

static inline Number number_from_fixed(Fixed value)
{
    return divide_rounded((int64_t)value * NUMBER_ONE, FIXED_ONE);
}

/* `most_whole` must be at most 32,767. */
static inline Fixed number_to_fixed(Number value, int32_t most_whole)
{
    return (Fixed)divide_rounded(number_clamp(value, most_whole) * FIXED_ONE, NUMBER_ONE);
}

/* Scripts hold angles in degrees. This gives the same direction, from -180 to 180. */
static inline Number degrees_wrap(Number degrees)
{
    if (degrees >= -NUMBER_OF(180) && degrees <= NUMBER_OF(180)) {
        return degrees;
    }
    return degrees - NUMBER_OF(360) * divide_rounded(degrees, NUMBER_OF(360));
}

static inline Number degrees_from_angle(Angle angle)
{
    return divide_rounded(angle * NUMBER_OF(360), ANGLE_TURN);
}

static inline Angle degrees_to_angle(Number degrees)
{
    return (Angle)divide_rounded(degrees_wrap(degrees) * ANGLE_TURN, NUMBER_OF(360));
}

/* The direction of v. It corrects angle_of, whose error a long flight would show. */
static inline Number degrees_of(Vec v)
{
    enum { RADIAN = 57295780 };
    Angle rough = angle_of(v);
    Vec rest = vec_rotate(v, -rough);

    return degrees_from_angle(rough) + (rest.y > 0 ? (int64_t)rest.x * RADIAN / rest.y : 0);
}

#endif
