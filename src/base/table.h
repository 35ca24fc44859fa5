/* Read-only tables of named entries, as data files fill them. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stddef.h>
#include <stdint.h>

enum { NAME_SIZE = 32 }; /* Of an entry's name, with its terminator. */

#define LIST(Type)         \
    struct {               \
        const Type *items; \
        int32_t count;     \
    }

/* Points `item` at each of `count` items in turn. With none, `items` may be NULL. */
#define FOR_EACH_ITEM(Type, item, items, count) \
    for (const Type *(item) = (items); (item) && (item) < (items) + (count); (item)++)

/* State that must hold no pointer refers to table entries by index. */
#define INDEX_OF(list, entry) ((entry) ? (int32_t)((entry) - (list).items) : -1)
#define ENTRY_AT(list, index) ((index) >= 0 ? &(list).items[index] : NULL)

/* A number, or the x of a point, that the data leaves out. */
#define UNSET INT32_MIN

#endif
