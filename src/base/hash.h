/* A 64-bit running hash of numbers and bytes, the same on every system.
 * It notices accidents and differences; it is no defence against forgery.
 * Replays and score tables store its results, so it must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

typedef uint64_t Hash;

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline Hash hash_number(Hash hash, int64_t number)
{
    hash = (hash ^ (uint64_t)number) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ (hash >> 29);
}

static inline Hash hash_bytes(Hash hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = hash_number(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash_number(hash, (int64_t)size);
}

#endif
