/* The data schema, printed for people and for editors. */
#ifndef CONTENT_REFERENCE_H
#define CONTENT_REFERENCE_H

#include <stdio.h>

/* Every key, as a Markdown page. */
void reference_print_markdown(FILE *out);

/* A JSON Schema that fits any data file, a stage's or a mod's too. */
void reference_print_json_schema(FILE *out);

#endif
