/* References between table entries: finding them by name, and refusing cycles. */
#ifndef SCHEMA_LINKS_H
#define SCHEMA_LINKS_H

#include "schema/reader.h"

/* Allocates all tables, so that an entry can be pointed to before it is read. */
void links_prepare(SchemaReader *reader);

/* The number of a table's first entry. */
int links_first_entry(const SchemaReader *reader, const Field *table);

void links_read_ref(SchemaReader *reader, const Field *field, const Node *node, void *value,
                    const KeyPath *place);

/* Refuses cycles, and chains too long to follow safely. Gives entries their fingerprints. */
void links_check(SchemaReader *reader);

#endif
