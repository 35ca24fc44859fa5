/* 16.16 fixed-point numbers and vectors. The simulation uses nothing else for
 * fractions, so that it gives the same result on every processor.
 *
 * Everything rounds toward zero: a mirrored pattern stays exactly mirrored. */
#ifndef BASE_FIXED_H
#define BASE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16 };

/* A whole number, from -32767 to 32767, as a Fixed. */
#define FIXED(whole) ((Fixed)((whole)*FIXED_ONE))

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    Fixed x, y; /* x to the right, y down. */
} Vec;

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

/* No sanitizer reports a cast that loses bits, so the stress tests' build checks this one. */
static inline Fixed fixed_narrow(int64_t value)
{
#ifdef FIXED_CHECKED
    if (value != (Fixed)value) {
        __builtin_trap();
    }
#endif
    return (Fixed)value;
}

/* Also scales a plain integer by a Fixed factor. */
static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return fixed_narrow((int64_t)a * b / FIXED_ONE);
}

/* part / whole, where both have the same unit. whole must not be zero. */
static inline Fixed fixed_ratio(int64_t part, int64_t whole)
{
    return fixed_narrow(part * FIXED_ONE / whole);
}

static inline int32_t fixed_whole(Fixed value)
{
    return value / FIXED_ONE;
}

/* from at t = 0, to at t = FIXED_ONE. */
static inline Fixed fixed_lerp(Fixed from, Fixed to, Fixed t)
{
    return from + fixed_mul(to - from, t);
}

/* A point or a size in whole pixels. */
static inline Vec vec_at(int32_t x, int32_t y)
{
    return (Vec){FIXED(x), FIXED(y)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, Fixed factor)
{
    return (Vec){fixed_mul(v.x, factor), fixed_mul(v.y, factor)};
}

static inline Vec vec_lerp(Vec from, Vec to, Fixed t)
{
    return (Vec){fixed_lerp(from.x, to.x, t), fixed_lerp(from.y, to.y, t)};
}

static inline Fixed vec_dot(Vec a, Vec b)
{
    return fixed_mul(a.x, b.x) + fixed_mul(a.y, b.y);
}

/* True if a and b are at most `distance` apart. */
static inline bool vec_within(Vec a, Vec b, Fixed distance)
{
    Vec gap = vec_sub(a, b);
    return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y <= (int64_t)distance * distance;
}

Fixed vec_length(Vec v);

/* v, shortened to `limit` if it is longer. */
Vec vec_limit(Vec v, Fixed limit);

#endif
