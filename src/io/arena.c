#include "io/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sanitizer sees a block's overrun only if this is 0, which gives each its own chunk. */
#ifndef ARENA_CHUNK_SIZE
#define ARENA_CHUNK_SIZE 65536
#endif

enum { ALIGNMENT = 8 };

struct ArenaChunk {
    struct ArenaChunk *older;
    size_t used, size;
    _Alignas(ALIGNMENT) char bytes[];
};

static void *or_quit(void *block)
{
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return or_quit(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t size)
{
    return or_quit(realloc(block, size ? size : 1));
}

void *arena_alloc(Arena *arena, size_t count, size_t size)
{
    size_t wanted = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct ArenaChunk *chunk = arena->newest;

    if (!chunk || wanted > chunk->size - chunk->used) {
        size_t capacity = wanted > ARENA_CHUNK_SIZE ? wanted : ARENA_CHUNK_SIZE;
        chunk = memory_new(1, sizeof *chunk + capacity);
        chunk->older = arena->newest;
        chunk->size = capacity;
        arena->newest = chunk;
    }
    chunk->used += wanted;
    return chunk->bytes + chunk->used - wanted;
}

char *arena_text(Arena *arena, const char *text, size_t length)
{
    return memcpy(arena_alloc(arena, length + 1, 1), text, length);
}

char *arena_format(Arena *arena, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);

    char *text = arena_alloc(arena, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

/* The capacity is always the next power of two, so it need not be stored. */
void *arena_append(Arena *arena, void *items, int count, size_t size)
{
    if (count == 0) {
        return arena_alloc(arena, 1, size);
    }
    if ((count & (count - 1)) != 0) {
        return items;
    }
    return memcpy(arena_alloc(arena, 2 * (size_t)count, size), items, (size_t)count * size);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        struct ArenaChunk *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
