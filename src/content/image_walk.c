#include "content/image_walk.h"

#include <stdlib.h>
#include <string.h>

#include "content/keys.h"

/* An entry of one of the top-level tables. */
typedef struct {
    const Record *record;
    const void *value;
} TableEntry;

struct ImageWalk {
    Arena arena;
    const Defs *defs;
    int image_count, entry_count;
    bool *image_found, *entry_found;
    ImageId *found;
    TableEntry *unvisited; /* A stack in place of recursion, as a chain may be long. */
    int found_count, unvisited_count;
};

static AnyList list_at(const void *member)
{
    AnyList list;

    memcpy(&list, member, sizeof list);
    return list;
}

static AnyList table_of(const ImageWalk *walk, const Field *table)
{
    return list_at((const char *)walk->defs + table->offset);
}

/* How many entries the tables before this key have. */
static int entries_before(const ImageWalk *walk, const Field *key)
{
    int count = 0;

    for (const Field *field = DATA_RECORD.fields; field < key; field++) {
        count += field->type == TYPE_TABLE ? table_of(walk, field).count : 0;
    }
    return count;
}

ImageWalk *image_walk_new(const Content *content)
{
    ImageWalk *walk = memory_new(1, sizeof *walk);

    walk->defs = &content->defs;
    walk->image_count = content->media.names[ASSET_IMAGE].count;
    walk->entry_count = entries_before(walk, DATA_RECORD.fields + DATA_RECORD.count);
    walk->image_found = arena_alloc(&walk->arena, (size_t)walk->image_count, sizeof(bool));
    walk->entry_found = arena_alloc(&walk->arena, (size_t)walk->entry_count, sizeof(bool));
    walk->found = arena_alloc(&walk->arena, (size_t)walk->image_count, sizeof(ImageId));
    walk->unvisited = arena_alloc(&walk->arena, (size_t)walk->entry_count, sizeof(TableEntry));
    return walk;
}

void image_walk_free(ImageWalk *walk)
{
    if (walk) {
        arena_free(&walk->arena);
        free(walk);
    }
}

void image_walk_begin(ImageWalk *walk)
{
    memset(walk->image_found, 0, (size_t)walk->image_count * sizeof(bool));
    memset(walk->entry_found, 0, (size_t)walk->entry_count * sizeof(bool));
    walk->found_count = 0;
}

void image_walk_add(ImageWalk *walk, ImageId image)
{
    if (image > 0 && image < walk->image_count && !walk->image_found[image]) {
        walk->image_found[image] = true;
        walk->found[walk->found_count++] = image;
    }
}

static void note_reference(ImageWalk *walk, const Field *field, const void *member)
{
    const char *entry;

    memcpy((void *)&entry, member, sizeof entry);
    if (!entry || strcmp(field->table, "stages") == 0) {
        return;
    }
    const Field *table = record_field(&DATA_RECORD, field->table);
    size_t index =
        (size_t)(entry - (const char *)table_of(walk, table).items) / table->record->size;
    bool *found = &walk->entry_found[(size_t)entries_before(walk, table) + index];

    if (!*found) {
        *found = true;
        walk->unvisited[walk->unvisited_count++] = (TableEntry){table->record, entry};
    }
}

static void visit(ImageWalk *walk, const Field *field, const char *member);

static void visit_record(ImageWalk *walk, const Record *record, const char *value)
{
    FOR_EACH_ITEM (Field, field, record->fields, record->count) {
        visit(walk, field, value + field->offset);
    }
}

static void visit_items(ImageWalk *walk, const Field *element, const char *items, int count)
{
    for (int i = 0; i < count; i++) {
        visit(walk, element, items + (size_t)i * element->size);
    }
}

static void visit(ImageWalk *walk, const Field *field, const char *member)
{
    const void *value = member;

    if (field->type == TYPE_ASSET && field->asset == ASSET_IMAGE) {
        image_walk_add(walk, *(const ImageId *)value);
    } else if (field->type == TYPE_REF) {
        note_reference(walk, field, member);
    } else if (field->type == TYPE_RECORD) {
        visit_record(walk, field->record, member);
    } else if (field->type == TYPE_LIST) {
        visit_items(walk, field->element, list_at(member).items, list_at(member).count);
    } else if (field->type == TYPE_ARRAY) {
        visit_items(walk, field->element, member + field->items_offset, *(const int32_t *)value);
    } else if (field->type == TYPE_TABLE) {
        Field entry = {.type = TYPE_RECORD, .size = field->record->size, .record = field->record};
        visit_items(walk, &entry, list_at(member).items, list_at(member).count);
    }
}

static void follow_references(ImageWalk *walk)
{
    while (walk->unvisited_count > 0) {
        TableEntry entry = walk->unvisited[--walk->unvisited_count];
        visit_record(walk, entry.record, entry.value);
    }
}

void image_walk_field(ImageWalk *walk, const Field *field, const void *owner)
{
    visit(walk, field, (const char *)owner + field->offset);
    follow_references(walk);
}

void image_walk_record(ImageWalk *walk, const Record *record, const void *value)
{
    visit_record(walk, record, value);
    follow_references(walk);
}

ImageIds image_walk_found(const ImageWalk *walk)
{
    return (ImageIds){walk->found, walk->found_count};
}
