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

static void write_scalar(yaml_emitter_t *emitter, const char *tag, const char *text,
                         yaml_scalar_style_t style)
{
    yaml_event_t event;

    yaml_scalar_event_initialize(&event, NULL, (const yaml_char_t *)tag, (const yaml_char_t *)text,
                                 (int)strlen(text), !tag, !tag, style);
    yaml_emitter_emit(emitter, &event);
}

static void write_bytes(yaml_emitter_t *emitter, const char *text)
{
    size_t length = strlen(text);
    char *hex = memory_new(length + 1, 2);

    for (size_t i = 0; i < length; i++) {
        snprintf(hex + 2 * i, 3, "%02x", (unsigned char)text[i]);
    }
    write_scalar(emitter, YAML_BYTES_TAG, hex, YAML_ANY_SCALAR_STYLE);
    free(hex);
}

/* LF, NEL, and the line and paragraph separators. */
static bool has_line_break(const char *text)
{
    return strchr(text, '\n') || strstr(text, "\xc2\x85") || strstr(text, "\xe2\x80\xa8") ||
           strstr(text, "\xe2\x80\xa9");
}

static void write_text(yaml_emitter_t *emitter, const char *text)
{
    if (!text_is_utf8(text)) {
        write_bytes(emitter, text);
    } else if (!*text || strcmp(text, "<<") == 0) {
        /* Unquoted, the first would be read as no value, and the second as a merge. */
        write_scalar(emitter, NULL, text, YAML_SINGLE_QUOTED_SCALAR_STYLE);
    } else {
        write_scalar(emitter, NULL, text,
                     has_line_break(text) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE
                                          : YAML_ANY_SCALAR_STYLE);
    }
}

static void write_node(yaml_emitter_t *emitter, const Node *node, YamlLayout layout)
{
    if (node->type == NODE_EMPTY) { /* Within braces, only a tag tells it from empty text. */
        write_scalar(emitter, YAML_NULL_TAG, "", YAML_ANY_SCALAR_STYLE);
        return;
    }
    if (node->type == NODE_TEXT) {
        write_text(emitter, node->text);
        return;
    }
    bool is_list = node->type == NODE_LIST;
    bool one_line =
        layout == YAML_COMPACT || (is_list && node->count > 0 && node->items[0].type == NODE_TEXT);
    yaml_event_t start;
    yaml_event_t end;

    if (is_list) {
        yaml_sequence_start_event_initialize(
            &start, NULL, NULL, 1, one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
        yaml_sequence_end_event_initialize(&end);
    } else {
        yaml_mapping_start_event_initialize(
            &start, NULL, NULL, 1, one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
        yaml_mapping_end_event_initialize(&end);
    }
    yaml_emitter_emit(emitter, &start);
    for (int i = 0; i < node->count; i++) {
        if (!is_list) {
            write_text(emitter, node->items[i].key);
        }
        write_node(emitter, &node->items[i], layout);
    }
    yaml_emitter_emit(emitter, &end);
}

/* It emits events, as a libyaml document of the stock data would take 8 MB. */
Bytes yaml_write(const Node *root, YamlLayout layout)
{
    Bytes out = {0};
    yaml_emitter_t emitter;
    yaml_event_t event;

    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, append_output, &out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    yaml_emitter_open(&emitter);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1);
    yaml_emitter_emit(&emitter, &event);
    write_node(&emitter, root, layout);
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&emitter, &event);
    yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return out;
}

/* A byte may take an escape of four, and a value a tag, quotes and punctuation. */
static size_t text_size_bound(const char *text)
{
    size_t size = 12;

    for (bool plain = text_is_utf8(text); *text; text++) {
        bool escaped = *text < ' ' || *text > '~' || *text == '\'' || *text == '"' || *text == '\\';

        size += plain && !escaped ? 1 : 4;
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
