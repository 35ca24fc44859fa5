/* Single values: from a node's text to what a struct holds. */
#ifndef SCHEMA_VALUE_H
#define SCHEMA_VALUE_H

#include "schema/reader.h"

/* Reads a field that is no record, list or table. */
void value_read(SchemaReader *reader, const Field *field, const Node *node, void *value,
                const KeyPath *place);

#endif
