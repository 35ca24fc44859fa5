#include "schema/links.h"

#include <string.h>

#include "io/text.h"

enum { CHAIN_LIMIT = 16, ENTRY_LIMIT = 20000, VISITING = -1 };

static AnyList table_of(const SchemaReader *reader, const Field *table)
{
    AnyList list;

    memcpy(&list, (char *)reader->root_value + table->offset, sizeof list);
    return list;
}

void links_prepare(SchemaReader *reader)
{
    for (int i = 0; i < reader->root_record->count; i++) {
        const Field *field = &reader->root_record->fields[i];
        const Node *node = node_get(reader->root_node, field->key);

        if (field->type != TYPE_TABLE || !node || node->type != NODE_MAP) {
            continue;
        }
        if (node->count > ENTRY_LIMIT) {
            reader_fault(reader, node, &(KeyPath){NULL, field->key},
                         "has too many entries: the limit is %d", ENTRY_LIMIT);
            reader->values_left = 0;
            continue;
        }
        AnyList list = {arena_alloc(reader->arena, (size_t)node->count, field->record->size),
                        node->count};
        memcpy((char *)reader->root_value + field->offset, &list, ANY_LIST_BYTES);
        reader->entry_count += node->count;
    }
    reader->entries = arena_alloc(&reader->scratch, (size_t)reader->entry_count, sizeof(Entry));
}

int links_first_entry(const SchemaReader *reader, const Field *table)
{
    int first = 0;

    for (const Field *field = reader->root_record->fields; field < table; field++) {
        first += field->type == TYPE_TABLE ? table_of(reader, field).count : 0;
    }
    return first;
}

/* For a name that its own table lacks: the table that has it, or else a name like it. */
static const char *suggest_for(SchemaReader *reader, const Node *names, const char *name)
{
    const Record *root = reader->root_record;

    FOR_EACH_ITEM (Field, field, root->fields, root->count) {
        if (field->type == TYPE_TABLE && node_get(node_get(reader->root_node, field->key), name)) {
            return arena_format(&reader->scratch, "; it is one of the %s", field->key);
        }
    }
    return reader_suggest(reader, names, name);
}

void links_read_ref(SchemaReader *reader, const Field *field, const Node *node, void *value,
                    const KeyPath *place)
{
    const Field *table = record_field(reader->root_record, field->table);
    const Node *names = node_get(reader->root_node, field->table);
    const char *name = text_lower(arena_format(&reader->scratch, "%s", node->text));
    const Node *target = node_get(names, name);
    AnyList list = table_of(reader, table);

    if (!target) {
        reader_fault(reader, node, place, "is '%.60s', an unknown name among the %s%s", node->text,
                     field->table, suggest_for(reader, names, name));
        return;
    }
    int index = (int)(target - names->items);
    void *entry = (char *)list.items + (size_t)index * table->record->size;

    memcpy(value, &entry, sizeof entry);
    reader_note(reader, 0, name);
    if (field->recursive &&
        &reader->entries[links_first_entry(reader, table) + index] == reader->entry) {
        return;
    }
    reader->links = arena_append(&reader->scratch, reader->links, reader->link_count, sizeof(Link));
    reader->links[reader->link_count++] = (Link){links_first_entry(reader, table) + index, node,
                                                 reader->cosmetic > 0, reader->entry != NULL};
}

static Hash add_linked(const SchemaReader *reader, Hash hash, const Link *link)
{
    return link->cosmetic ? hash
                          : hash_number(hash, (int64_t)reader->entries[link->to].fingerprint);
}

static int measure(SchemaReader *reader, Entry *entry, int depth)
{
    int height = 1;

    if (entry->height != 0) {
        return entry->height;
    }
    entry->height = VISITING;
    for (int i = 0; i < entry->link_count; i++) {
        const Link *link = &reader->links[entry->first_link + i];
        int below = depth < CHAIN_LIMIT ? measure(reader, &reader->entries[link->to], depth + 1)
                                        : CHAIN_LIMIT;

        if (below == VISITING) {
            problems_add(reader->problems, link->node->path, link->node->line,
                         "'%s' closes a cycle: it leads back to itself, and so would never end",
                         link->node->text);
        } else if (below >= CHAIN_LIMIT) {
            problems_add(reader->problems, link->node->path, link->node->line,
                         "'%s' is in a cycle, or a chain of more than %d names", link->node->text,
                         CHAIN_LIMIT);
        } else {
            height = int_max(height, below + 1);
            entry->fingerprint = add_linked(reader, entry->fingerprint, link);
        }
    }
    entry->height = height;
    return height;
}

static void store_fingerprints(const SchemaReader *reader, const Field *table, Hash shared)
{
    const Record *record = table->record;
    const Entry *entries = &reader->entries[links_first_entry(reader, table)];
    AnyList list = table_of(reader, table);

    for (int i = 0; i < list.count; i++) {
        Hash fingerprint = hash_number(shared, (int64_t)entries[i].fingerprint);
        memcpy((char *)list.items + (size_t)i * record->size + record->fingerprint_offset,
               &fingerprint, sizeof fingerprint);
    }
}

void links_check(SchemaReader *reader)
{
    for (int i = 0; i < reader->entry_count; i++) {
        measure(reader, &reader->entries[i], 0);
    }
    for (int i = 0; i < reader->link_count; i++) {
        if (!reader->links[i].in_table) {
            reader->shared_fingerprint =
                add_linked(reader, reader->shared_fingerprint, &reader->links[i]);
        }
    }
    for (int i = 0; i < reader->root_record->count; i++) {
        const Field *field = &reader->root_record->fields[i];
        if (field->type == TYPE_TABLE && field->record->fingerprint_offset > 0) {
            store_fingerprints(reader, field, reader->shared_fingerprint);
        }
    }
}
