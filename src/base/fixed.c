#include "base/fixed.h"

#include <assert.h>

/* The square root, rounded down, one bit at a time. */
static uint64_t square_root(uint64_t square)
{
    int top = (63 - __builtin_clzll(square | 1)) / 2; /* The root has half as many bits. */
    uint64_t root = 0;

    for (uint64_t bit = UINT64_C(1) << top; bit != 0; bit >>= 1) {
        uint64_t guess = root | bit;
        root = guess * guess <= square ? guess : root;
    }
    return root;
}

Fixed vec_length(Vec v)
{
    return (Fixed)square_root((uint64_t)((int64_t)v.x * v.x + (int64_t)v.y * v.y));
}

Vec vec_limit(Vec v, Fixed limit)
{
    if (vec_within(v, (Vec){0, 0}, limit)) {
        return v;
    }
    int64_t length = vec_length(v);
    assert(length > 0);
    return (Vec){(Fixed)((int64_t)v.x * limit / length), (Fixed)((int64_t)v.y * limit / length)};
}
