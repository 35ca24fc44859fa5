/* What the parts of the schema reader share: schema_read.c walks the tree,
 * schema_value.c reads single values, and schema_links.c follows references. */
#ifndef CONTENT_SCHEMA_READER_H
#define CONTENT_SCHEMA_READER_H

#include "content/schema.h"

/* Where a value is, as a chain of keys: ship.look.size. */
typedef struct Place {
    const struct Place *outer;
    const char *key; /* NULL in a list. */
    int index;
} Place;

/* A reference from one table entry to another. Entries are numbered across tables. */
typedef struct {
    int to;
    const Node *node;
} Link;

typedef struct {
    int first_link, link_count;
    int height; /* The longest chain from here, plus one; 0 before it is known. */
} Entry;

struct SchemaReader {
    const Record *root_record;
    const Node *root_node;
    void *root_value;
    Arena *arena;
    Arena scratch;
    MediaNames *media;
    Problems *problems;
    Hash fingerprint;
    int cosmetic; /* Above zero inside a cosmetic field. */
    int values_left, comparisons_left;
    Entry *entries;
    int entry_count;
    Link *links;
    int link_count;
};

/* LIST(anything) */
typedef struct {
    void *items;
    int32_t count;
} AnyList;

/* Reports "'ship.speed' " and then the message, at the node's line. */
void reader_fault(SchemaReader *reader, const Node *node, const Place *place, const char *format,
                  ...) __attribute__((format(__printf__, 4, 5)));

/* Reports that the node is not what the field needs. */
void reader_mismatch(SchemaReader *reader, const Field *field, const Node *node,
                     const Place *place);

/* "; did you mean 'dart'?" for a name that `table` does not have, or "". */
const char *reader_suggest(SchemaReader *reader, const Node *table, const char *name);

/* Mixes a value into the fingerprint, unless it is cosmetic. */
void reader_note(SchemaReader *reader, int64_t number, const char *text);

/* Reads a field that is no record, list or table. */
void value_read(SchemaReader *reader, const Field *field, const Node *node, void *value,
                const Place *place);

/* Allocates all tables, so that an entry can be pointed to before it is read. */
void links_prepare(SchemaReader *reader);

/* The number of a table's first entry. */
int links_first_entry(const SchemaReader *reader, const Field *table);

void links_read_ref(SchemaReader *reader, const Field *field, const Node *node, void *value,
                    const Place *place);

/* Refuses cycles, and chains too long to follow safely. */
void links_check(SchemaReader *reader);

#endif
