/* Builds a tree from libyaml's events. Working from events, rather than from
 * libyaml's own loader, lets a file be refused the moment it passes a limit. */
#include "io/yaml.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "io/text.h"
#include "io/yaml_slips.h"

enum { ANCHOR_LIMIT = 1024 };

/* The key of a merge is this very pointer. A "<<" in quotes is an ordinary key. */
static const char MERGE_KEY[] = "<<";

typedef struct {
    const char *name;
    Node node;
    size_t size; /* What an alias of it adds to the document. */
    int depth;
} Anchor;

typedef struct {
    yaml_parser_t parser;
    yaml_event_t event; /* The current one. */
    Arena *arena;
    Problems *problems;
    const char *path;
    Bytes bytes;
    TextPlace place;
    bool may_be_cut_short;
    size_t last_good_line; /* Of the last key or text, from 0. */
    size_t size, limit;    /* With aliases written out. */
    int node_count;
    int deepest; /* Within the node being read. */
    Anchor *anchors;
    int anchor_count;
    Node *stack; /* Items of the lists and maps that are still open. */
    size_t stack_count, stack_capacity;
} YamlReader;

static int current_line(const YamlReader *reader)
{
    return (int)reader->event.start_mark.line + 1;
}

static bool refuse(YamlReader *reader, const char *reason)
{
    problems_add(reader->problems, reader->path, current_line(reader), "%s", reason);
    return false;
}

static void report_syntax(YamlReader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    const char *problem = parser->problem ? parser->problem : "out of memory";

    if (parser->error == YAML_READER_ERROR) {
        int line = 1; /* For bad bytes libyaml gives only an offset. */
        for (size_t i = 0; i < parser->problem_offset && i < reader->bytes.size; i++) {
            const uint8_t *byte = &reader->bytes.data[i];
            line += *byte == '\r' || (*byte == '\n' && (i == 0 || byte[-1] != '\r'));
        }
        problems_add(reader->problems, reader->path, line,
                     "this is not UTF-8 text (%s); save the file with the UTF-8 encoding", problem);
        return;
    }
    size_t last = parser->problem_mark.line;
    size_t first = parser->context && parser->context_mark.line < reader->last_good_line
                       ? parser->context_mark.line
                       : reader->last_good_line;

    if (yaml_slips_report(reader->path, reader->bytes, first, last, reader->problems)) {
        return;
    }
    const char *context = parser->context ? parser->context : "";
    int line = (int)last + 1;
    int start = (int)parser->context_mark.line + 1;
    int next = parser->error == YAML_SCANNER_ERROR ? *parser->buffer.pointer : 0;
    if (next == '\t') {
        problems_add(reader->problems, reader->path, line, "found a tab; indent with spaces");
    } else if (next == '`' || next == '@' || next == '%') {
        problems_add(reader->problems, reader->path, line,
                     "no key or value can start with %c; remove it, or put the text in quotes",
                     next);
    } else if (strcmp(context, "while scanning a simple key") == 0) {
        problems_add(reader->problems, reader->path, start,
                     "this line needs a colon and a space after its key, as in 'key: value'");
    } else if (strstr(context, "while parsing a block") == context) {
        problems_add(reader->problems, reader->path, line,
                     "this does not fit the block that starts on line %d; indent it as far as its "
                     "neighbours, and look for a stray bracket, quote or dash",
                     start);
    } else if (parser->context) {
        problems_add(reader->problems, reader->path, line, "%s %s that starts on line %d", problem,
                     context, start);
    } else {
        problems_add(reader->problems, reader->path, line,
                     "%s; check the indentation, and that the key here and the one above it "
                     "are each followed by a colon and an ordinary space",
                     problem);
    }
}

static bool advance(YamlReader *reader)
{
    reader->last_good_line = reader->event.type == YAML_SCALAR_EVENT ? reader->event.start_mark.line
                                                                     : reader->last_good_line;
    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event)) {
        report_syntax(reader);
        return false;
    }
    return true;
}

static bool account(YamlReader *reader, size_t size, int depth)
{
    reader->size += size;
    reader->deepest = int_max(reader->deepest, depth);
    if (depth > YAML_DEPTH_LIMIT) {
        return refuse(reader, "this is nested too deep: the limit is 32 levels");
    }
    if (++reader->node_count > YAML_NODE_LIMIT) {
        return refuse(reader, "there is too much here to read: the limit is 3,000,000 values");
    }
    return reader->size <= reader->limit || reader->anchor_count == 0 ||
           refuse(reader, "aliases make this file too large: the limit is 1 MiB");
}

static bool read_alias(YamlReader *reader, Node *node, int depth)
{
    for (int i = reader->anchor_count - 1; i >= 0; i--) {
        const Anchor *anchor = &reader->anchors[i];
        if (strcmp(anchor->name, (const char *)reader->event.data.alias.anchor) == 0) {
            *node = anchor->node;
            return account(reader, anchor->size, depth + anchor->depth);
        }
    }
    return refuse(reader, "this alias names no anchor that is complete above it");
}

/* Turns pairs of hexadecimal digits into bytes, in place, and returns how many. */
static size_t decode_hex(char *text)
{
    size_t length = strlen(text) / 2;

    for (size_t i = 0; i < length; i++) {
        text[i] = (char)strtoul((char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    text[length] = '\0';
    return length;
}

static bool read_text(YamlReader *reader, Node *node, int depth)
{
    const char *text = (const char *)reader->event.data.scalar.value;
    size_t length = reader->event.data.scalar.length;
    const char *tag = (const char *)reader->event.data.scalar.tag;
    bool plain = reader->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;

    node->type =
        length == 0 && (plain || (tag && strcmp(tag, YAML_NULL_TAG) == 0)) ? NODE_EMPTY : NODE_TEXT;
    char *copy = arena_text(reader->arena, text, length);
    length = tag && strcmp(tag, YAML_BYTES_TAG) == 0 ? decode_hex(copy) : length;
    node->text = copy;
    node->text_line = node->line;
    node->cut_short =
        plain && length > 0 && reader->may_be_cut_short &&
        yaml_slips_has_tight_comment(reader->bytes, &reader->place, reader->event.end_mark.line,
                                     reader->event.end_mark.column);
    if (strlen(node->text) != length) {
        return refuse(reader, "text cannot hold a zero byte");
    }
    return account(reader, length + 1, depth);
}

static int compare_entries(const void *left, const void *right)
{
    const Node *a = left;
    const Node *b = right;
    int order = strcmp(a->key, b->key);

    return order != 0 ? order : a->line - b->line;
}

static bool holds_only_maps(const Node *node)
{
    for (int i = 0; node->type == NODE_LIST && i < node->count; i++) {
        if (node->items[i].type != NODE_MAP) {
            return false;
        }
    }
    return node->type == NODE_MAP || node->type == NODE_LIST;
}

/* The value of "<<" is a map, or a list of maps of which the earlier win. */
static const Node *merge_models(Arena *arena, const Node *models)
{
    if (models->type == NODE_MAP) {
        return node_wrap(arena, "", models)->items;
    }
    if (models->count <= 1) {
        return models->count == 1 ? models->items : NULL;
    }
    /* By halves, so that a long list costs little more than its size. */
    Node first = {NODE_LIST, .count = models->count / 2, .items = models->items};
    Node second = {NODE_LIST, .count = models->count - first.count,
                   .items = first.items + first.count};

    return node_merge(arena, merge_models(arena, &second), merge_models(arena, &first), NULL);
}

/* Sorts a map, drops its repeats, and applies YAML's "<<: *other" shorthand. */
static void finish_map(YamlReader *reader, Node *map)
{
    const Node *inherited = NULL;
    int kept = 0;

    qsort(map->items, (size_t)map->count, sizeof(Node), compare_entries);
    for (int i = 0; i < map->count; i++) {
        Node entry = map->items[i];
        if (kept > 0 && strcmp(entry.key, map->items[kept - 1].key) == 0) {
            problems_add(reader->problems, reader->path, entry.line,
                         "'%s' is repeated: it is already set on line %d; keep only one", entry.key,
                         map->items[kept - 1].line);
        } else if (entry.key == MERGE_KEY && holds_only_maps(&entry)) {
            inherited = merge_models(reader->arena, &entry);
        } else {
            map->items[kept++] = entry;
        }
    }
    map->count = kept;
    *map = *node_merge(reader->arena, inherited, map, NULL);
}

static bool read_node(YamlReader *reader, Node *node, int depth);

/* An alias may share the text, so it is never changed in place. */
static const char *lower_case(Arena *arena, const char *text)
{
    for (const char *c = text; *c; c++) {
        if (*c >= 'A' && *c <= 'Z') {
            return text_lower(arena_text(arena, text, strlen(text)));
        }
    }
    return text;
}

static bool read_entry(YamlReader *reader, Node *entry, int depth)
{
    bool quoted = reader->event.type == YAML_SCALAR_EVENT &&
                  reader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    Node key;

    if (!read_node(reader, &key, depth)) {
        return false;
    }
    if (key.type != NODE_TEXT) {
        return refuse(reader, "a key must be a plain word");
    }
    if (!advance(reader) || !read_node(reader, entry, depth)) {
        return false;
    }
    entry->key = !quoted && strcmp(key.text, MERGE_KEY) == 0 ? MERGE_KEY
                                                             : lower_case(reader->arena, key.text);
    entry->line = key.line;
    return true;
}

static bool read_items(YamlReader *reader, Node *node, int depth)
{
    size_t base = reader->stack_count;

    if (!account(reader, 1, depth)) {
        return false;
    }
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT ||
            reader->event.type == YAML_MAPPING_END_EVENT) {
            node->count = (int)(reader->stack_count - base);
            node->items = arena_alloc(reader->arena, (size_t)node->count, sizeof(Node));
            for (int i = 0; i < node->count; i++) {
                node->items[i] = reader->stack[base + (size_t)i];
            }
            reader->stack_count = base;
            if (node->type == NODE_MAP) {
                finish_map(reader, node);
            }
            return true;
        }
        Node item;
        if (!(node->type == NODE_MAP ? read_entry : read_node)(reader, &item, depth)) {
            return false;
        }
        if (reader->stack_count == reader->stack_capacity) {
            reader->stack_capacity = 2 * reader->stack_capacity + 64;
            reader->stack = memory_resize(reader->stack, reader->stack_capacity * sizeof(Node));
        }
        reader->stack[reader->stack_count++] = item;
    }
    return false;
}

/* Reads the node that the current event begins, inside `depth` others. */
static bool read_node(YamlReader *reader, Node *node, int depth)
{
    const yaml_event_t *event = &reader->event;

    *node = (Node){.path = reader->path, .line = current_line(reader)};
    if (event->type == YAML_ALIAS_EVENT) {
        return read_alias(reader, node, depth);
    }
    /* The anchor is the first member of all three kinds of event. */
    const char *name = (const char *)event->data.scalar.anchor;
    Anchor anchor = {name ? arena_text(reader->arena, name, strlen(name)) : NULL};
    size_t size_before = reader->size;
    int deepest_before = reader->deepest;

    reader->deepest = depth;
    node->type = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    if (!(event->type == YAML_SCALAR_EVENT ? read_text(reader, node, depth)
                                           : read_items(reader, node, depth + 1))) {
        return false;
    }
    if (anchor.name) {
        if (reader->anchor_count == ANCHOR_LIMIT) {
            return refuse(reader, "there are too many anchors: the limit is 1024");
        }
        reader->anchors =
            arena_append(reader->arena, reader->anchors, reader->anchor_count, sizeof anchor);
        reader->anchors[reader->anchor_count++] =
            (Anchor){anchor.name, *node, reader->size - size_before, reader->deepest - depth};
    }
    reader->deepest = int_max(reader->deepest, deepest_before);
    return true;
}

static bool read_stream(YamlReader *reader, Node *root)
{
    while (advance(reader)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (reader->event.type == YAML_DOCUMENT_START_EVENT) {
            Node document;
            if (!advance(reader) || !read_node(reader, &document, 0)) {
                return false;
            }
            if (document.type != NODE_EMPTY && root->type != NODE_EMPTY) {
                problems_add(reader->problems, reader->path, document.line,
                             "a second document starts here; remove the '---' above it");
                return false;
            }
            *root = document.type == NODE_EMPTY ? *root : document;
        }
    }
    return false;
}

const Node *yaml_parse(Arena *arena, const char *path, Bytes bytes, size_t limit,
                       Problems *problems)
{
    YamlReader reader = {.arena = arena, .problems = problems, .bytes = bytes, .limit = limit};
    Node *root = arena_alloc(arena, 1, sizeof(Node));

    reader.may_be_cut_short = yaml_slips_has_any_tight_comment(bytes);
    reader.path = arena_text(arena, path, strlen(path));
    *root = (Node){NODE_EMPTY, .line = 1, .path = reader.path};
    yaml_parser_initialize(&reader.parser);
    yaml_parser_set_input_string(&reader.parser, bytes.data, bytes.size);
    bool good = read_stream(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    free(reader.stack);
    return good ? root : NULL;
}

const Node *yaml_load(Arena *arena, const char *path, Problems *problems)
{
    Bytes bytes;

    if (!file_read(path, YAML_SIZE_LIMIT, &bytes, problems)) {
        return NULL;
    }
    const Node *root = yaml_parse(arena, path, bytes, YAML_SIZE_LIMIT, problems);
    free(bytes.data);
    return root;
}
