/* Turns a tree into text. libyaml does the quoting, so any text comes back as it was. */
#include "io/yaml.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

static int append_output(void *context, unsigned char *text, size_t size)
{
    Bytes *out = context;

    out->data = memory_resize(out->data, out->size + size);
    memcpy(out->data + out->size, text, size);
    out->size += size;
    return 1;
}

/* The add functions return a node's number in the document, or 0 on failure. */
static int add_text(yaml_document_t *document, const char *text, yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, (int)strlen(text),
                                    style);
}

static int add_node(yaml_document_t *document, const Node *node, YamlLayout layout)
{
    if (node->type == NODE_EMPTY) { /* Within braces, only a tag tells it from empty text. */
        return yaml_document_add_scalar(document, (const yaml_char_t *)YAML_NULL_TAG,
                                        (const yaml_char_t *)"", 0, YAML_ANY_SCALAR_STYLE);
    }
    if (node->type == NODE_TEXT) {
        return add_text(document, node->text,
                        *node->text ? YAML_ANY_SCALAR_STYLE : YAML_SINGLE_QUOTED_SCALAR_STYLE);
    }
    bool one_line = layout == YAML_COMPACT || (node->type == NODE_LIST && node->count > 0 &&
                                               node->items[0].type == NODE_TEXT);
    int id =
        node->type == NODE_LIST
            ? yaml_document_add_sequence(
                  document, NULL, one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE)
            : yaml_document_add_mapping(
                  document, NULL, one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);

    for (int i = 0; id != 0 && i < node->count; i++) {
        int item = add_node(document, &node->items[i], layout);
        if (item == 0) {
            return 0;
        }
        if (node->type == NODE_LIST) {
            yaml_document_append_sequence_item(document, id, item);
        } else {
            int key = add_text(document, node->items[i].key, YAML_ANY_SCALAR_STYLE);
            id = key != 0 && yaml_document_append_mapping_pair(document, id, key, item) ? id : 0;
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
    if (add_node(&document, root, layout) == 0) {
        yaml_document_delete(&document);
        return out;
    }
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_output, &out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    if (!yaml_emitter_dump(&emitter, &document) || !yaml_emitter_close(&emitter)) {
        free(out.data);
        out = (Bytes){0};
    }
    yaml_emitter_delete(&emitter);
    return out;
}
