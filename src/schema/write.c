/* From a struct back to a YAML tree, for the files that the game saves. */
#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "schema/schema.h"

static Node write_field(const Field *field, const char *value, Arena *arena);

static Node write_record(const Record *record, const char *value, Arena *arena)
{
    Node map = {NODE_MAP, .count = record->count,
                .items = arena_alloc(arena, (size_t)record->count, sizeof(Node))};

    for (int i = 0; i < record->count; i++) {
        map.items[i] = write_field(&record->fields[i], value + record->fields[i].offset, arena);
        map.items[i].key = record->fields[i].key;
    }
    return map;
}

static Node write_list(const Field *field, const char *value, Arena *arena)
{
    AnyList list = {(char *)value + field->items_offset};

    if (field->type == TYPE_LIST) {
        memcpy(&list, value, sizeof list);
    } else {
        memcpy(&list.count, value, sizeof list.count);
    }
    Node node = {NODE_LIST, .count = list.count,
                 .items = arena_alloc(arena, (size_t)list.count, sizeof(Node))};
    for (int i = 0; i < list.count; i++) {
        node.items[i] = write_field(field->element,
                                    (char *)list.items + (size_t)i * field->element->size, arena);
    }
    return node;
}

static const char *write_word(const Field *field, const void *value, Arena *arena)
{
    switch (field->type) {
    case TYPE_WHOLE:
        return arena_format(arena, "%" PRId64,
                            field->size == sizeof(int64_t) ? *(const int64_t *)value
                                                           : *(const int32_t *)value);
    case TYPE_FLAG:
        return *(const bool *)value ? "true" : "false";
    case TYPE_CHOICE:
        return field->choices[*(const int32_t *)value];
    default:
        assert(field->type == TYPE_TEXT);
        return value;
    }
}

static Node write_field(const Field *field, const char *value, Arena *arena)
{
    if (field->type == TYPE_NODE) {
        return **(const Node *const *)(const void *)value;
    }
    if (field->type == TYPE_RECORD) {
        return write_record(field->record, value, arena);
    }
    if (field->element) {
        return write_list(field, value, arena);
    }
    return (Node){NODE_TEXT, .text = write_word(field, value, arena)};
}

const Node *schema_write(const Record *record, const void *value, Arena *arena)
{
    Node *node = arena_alloc(arena, 1, sizeof(Node));

    *node = write_record(record, value, arena);
    return node;
}
