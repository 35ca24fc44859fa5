/* Memory. An arena hands out many small blocks that are freed all at once.
 *
 * Every input has a size limit, so running out of memory is not something a
 * file can cause: these functions end the program rather than return NULL. */
#ifndef IO_ARENA_H
#define IO_ARENA_H

#include <stddef.h>

/* A zeroed arena is empty. It may be moved: what it gave out stays put. */
typedef struct {
    struct ArenaChunk *newest;
} Arena;

/* Zeroed, and aligned to 8 bytes. */
void *arena_alloc(Arena *arena, size_t count, size_t size);

/* A copy of `length` bytes, with a terminator. */
char *arena_text(Arena *arena, const char *text, size_t length);

char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(__printf__, 2, 3)));

/* Makes room for item number `count` in an array that has only ever grown by
 * this function, one item at a time, from NULL. Returns the array. */
void *arena_append(Arena *arena, void *items, int count, size_t size);

void arena_free(Arena *arena);

/* calloc and realloc, for blocks with lives of their own. Release with free. */
void *memory_new(size_t count, size_t size);
void *memory_resize(void *block, size_t size);

#endif
