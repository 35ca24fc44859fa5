#include "schema/reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "io/text.h"
#include "io/yaml_slips.h"

enum { MESSAGE_SIZE = 640 };

static const char *place_name(SchemaReader *reader, const KeyPath *place)
{
    const char *outer = place->outer ? place_name(reader, place->outer) : "";

    return place->key
               ? arena_format(&reader->scratch, "%s%s%.60s", outer, *outer ? "." : "", place->key)
               : arena_format(&reader->scratch, "%s.%d", outer, place->index + 1);
}

void reader_fault(SchemaReader *reader, const Node *node, const KeyPath *place, const char *format,
                  ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (place) {
        problems_add(reader->problems, node->path, node->line, "'%s' %s", place_name(reader, place),
                     message);
    } else {
        problems_add(reader->problems, node->path, node->line, "the file %s", message);
    }
    /* Past this point nobody would see the rest, so it is not worth the time. */
    reader->values_left =
        ++reader->faults > 2 * PROBLEMS_KEPT || reader->problems->errors > 2 * PROBLEMS_KEPT
            ? 0
            : reader->values_left;
}

void schema_complain(SchemaReader *reader, const Node *node, const char *key, const char *format,
                     ...)
{
    const Node *culprit = node_get(node, key) ? node_get(node, key) : node;
    char message[MESSAGE_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    problems_add(reader->problems, culprit->path, culprit->line, "%s", message);
}

/* The usual slips of the hand, and what was probably meant. */
static const char *hint_for(const Field *field, const Node *node)
{
    if (node->type == NODE_EMPTY && field->type == TYPE_COLOUR) {
        return " (without the quotes, # starts a comment)";
    }
    if (node->type == NODE_EMPTY && field->type == TYPE_TEXT) {
        return "; text that starts with # needs quotes";
    }
    if (node->type == NODE_TEXT &&
        (strstr(node->text, NO_BREAK_SPACE_TEXT) || yaml_slips_has_odd_space(node->text))) {
        return "; it has " ODD_SPACE_ADVICE;
    }
    if (node->type == NODE_TEXT && field->type != TYPE_TEXT &&
        (strstr(node->text, "“") || strstr(node->text, "‘"))) {
        return "; type straight quotes, not curly ones";
    }
    if (node->type == NODE_TEXT && field->record && strpbrk(node->text, ":=")) {
        return "; write 'key: value', with a colon and then a space";
    }
    if (node->type == NODE_TEXT && field->type <= TYPE_POINT && strchr(node->text, ',')) {
        return "; write decimals with a point, not a comma";
    }
    return "";
}

void reader_mismatch(SchemaReader *reader, const Field *field, const Node *node,
                     const KeyPath *place)
{
    const char *found = node->type == NODE_MAP ? "a map" : "empty";
    Node at = *node;

    if (node->type == NODE_TEXT) {
        found = arena_format(&reader->scratch, "'%.60s'", node->text);
        at.line = node->text_line;
    } else if (node->type == NODE_LIST) {
        found = arena_format(&reader->scratch, "a list of %d", node->count);
    }
    reader_fault(reader, &at, place, "is %s, but must be %s%s", found,
                 field_describe(field, &reader->scratch), hint_for(field, node));
}

const char *reader_suggest(SchemaReader *reader, const Node *table, const char *name)
{
    Spelling spelling = {name};

    if (table && table->type == NODE_MAP && table->count <= reader->comparisons_left) {
        reader->comparisons_left -= table->count;
        for (int i = 0; i < table->count; i++) {
            if (strcmp(table->items[i].key, name) != 0) {
                spelling_offer(&spelling, table->items[i].key);
            }
        }
    }
    return spelling_suggestion(&reader->scratch, &spelling);
}

void reader_note(SchemaReader *reader, int64_t number, const char *text)
{
    if (reader->cosmetic == 0) {
        Hash *part = reader->entry ? &reader->entry->fingerprint : &reader->shared_fingerprint;
        Hash value = hash_bytes(hash_number(HASH_START, number), text, strlen(text));
        reader->fingerprint = hash_number(reader->fingerprint, (int64_t)value);
        *part = hash_number(*part, (int64_t)value);
    }
}

void schema_note(SchemaReader *reader, int64_t number)
{
    reader_note(reader, number, "");
}
