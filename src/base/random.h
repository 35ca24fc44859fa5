/* A seeded stream of random numbers (SplitMix64). Any seed is good.
 *
 * Make one call a statement: compilers evaluate arguments in different orders,
 * and two calls in one expression would make a replay depend on the compiler. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* Set it to the seed. */
} Random;

static inline uint32_t random_next(Random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);

    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)((bits ^ (bits >> 31)) >> 32);
}

/* From low to high, both included. low must not be above high. */
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low) + 1;

    return (int32_t)(low + (int64_t)((random_next(random) * choices) >> 32));
}

/* From -reach to reach. */
static inline int32_t random_spread(Random *random, int32_t reach)
{
    return random_between(random, -reach, reach);
}

#endif
