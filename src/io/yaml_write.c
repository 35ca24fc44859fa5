/* Turns a tree into text. libyaml does the quoting, so any text comes back as it was. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "io/text.h"
#include "io/yaml.h"

static int append_output(void *context, unsigned char *text, size_t size)
{
    Bytes *out = context;

    out->data = memory_resize(out->data, out->size + size);
    memcpy(out->data + out->size, text, size);
    out->size += size;
    return 1;
}

/* The add functions return a node's number in the document. */
static int add_scalar(yaml_document_t *document, const char *tag, const char *text,
                      yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(document, (const yaml_char_t *)tag, (const yaml_char_t *)text,
                                    (int)strlen(text), style);
}

static int add_bytes(yaml_document_t *document, const char *text)
{
    size_t length = strlen(text);
    char *hex = memory_new(length + 1, 2);

    for (size_t i = 0; i < length; i++) {
        snprintf(hex + 2 * i, 3, "%02x", (unsigned char)text[i]);
    }
    int id = add_scalar(document, YAML_BYTES_TAG, hex, YAML_ANY_SCALAR_STYLE);
    free(hex);
    return id;
}

/* LF, NEL, and the line and paragraph separators. */
static bool has_line_break(const char *text)
{
    return strchr(text, '\n') || strstr(text, "\xc2\x85") || strstr(text, "\xe2\x80\xa8") ||
           strstr(text, "\xe2\x80\xa9");
}

static int add_text(yaml_document_t *document, const char *text)
{
    if (!text_is_utf8(text)) {
        return add_bytes(document, text);
    }
    /* Unquoted, the first would be read as no value, and the second as a merge. */
    if (!*text || strcmp(text, "<<") == 0) {
        return add_scalar(document, NULL, text, YAML_SINGLE_QUOTED_SCALAR_STYLE);
    }
    return add_scalar(document, NULL, text,
                      has_line_break(text) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                           : YAML_ANY_SCALAR_STYLE);
}

static int add_node(yaml_document_t *document, const Node *node, YamlLayout layout)
{
    if (node->type == NODE_EMPTY) { /* Within braces, only a tag tells it from empty text. */
        return add_scalar(document, YAML_NULL_TAG, "", YAML_ANY_SCALAR_STYLE);
    }
    if (node->type == NODE_TEXT) {
        return add_text(document, node->text);
    }
    bool one_line = layout == YAML_COMPACT || (node->type == NODE_LIST && node->count > 0 &&
                                               node->items[0].type == NODE_TEXT);
    int id =
        node->type == NODE_LIST
            ? yaml_document_add_sequence(
                  document, NULL, one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE)
            : yaml_document_add_mapping(
                  document, NULL, one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);

    for (int i = 0; i < node->count; i++) {
        int item = add_node(document, &node->items[i], layout);

        if (node->type == NODE_LIST) {
            yaml_document_append_sequence_item(document, id, item);
        } else {
            yaml_document_append_mapping_pair(document, id, add_text(document, node->items[i].key),
                                              item);
        }
    }
    return id;
}

Bytes yaml_write(const Node *root, YamlLayout layout)
{
    Bytes out = {0};
    yaml_document_t document;
    yaml_emitter_t emitter;

    yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1);
    add_node(&document, root, layout);
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_output, &out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_dump(&emitter, &document);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return out;
}

/* A byte may take an escape of four, and a value a tag, quotes and punctuation. */
static size_t text_size_bound(const char *text)
{
    size_t size = 12;

    for (bool plain = text_is_utf8(text); *text; text++) {
        size += plain && *text >= ' ' && *text <= '~' && !strchr("'\"\\", *text) ? 1 : 4;
    }
    return size;
}

size_t yaml_size_bound(const Node *node)
{
    size_t size = (node->key ? text_size_bound(node->key) : 0) +
                  text_size_bound(node->type == NODE_TEXT ? node->text : "");

    for (int i = 0; i < node->count; i++) {
        size += yaml_size_bound(&node->items[i]);
    }
    return size;
}
