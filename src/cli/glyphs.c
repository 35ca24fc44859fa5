#include "cli/glyphs.h"

#include <string.h>

#include "content/keys.h"
#include "content/language_tags.h"
#include "io/text.h"
#include "platform/assets/media.h"

/* U+0300 to U+033F, which are the common accents, and the two voicing marks of kana. */
static bool has_combining_mark(const char *text)
{
    return strchr(text, '\xcc') || strstr(text, "\xe3\x82\x99") || strstr(text, "\xe3\x82\x9a");
}

static void check_text(Media *media, const Node *node, Problems *problems)
{
    const char *missing = media_missing_character(media, node->text);

    if (has_combining_mark(node->text)) {
        problems_warn_at(problems, node->path, node->text_line,
                         "an accent here is stored apart from its letter, so it is drawn out of "
                         "place; type the letter again, or save the file as Unicode NFC");
    } else if (missing) {
        problems_warn_at(problems, node->path, node->text_line,
                         "no font has the character '%.*s', so it shows as a box; add a font that "
                         "has it to fonts/",
                         int_max(text_char_length(missing), 1), missing);
    }
}

/* For a tree in which all text shows. */
static void check_all_text(Media *media, const Node *node, Problems *problems)
{
    if (node && node->type == NODE_TEXT) {
        check_text(media, node, problems);
    }
    for (int i = 0; node && i < node->count; i++) {
        check_all_text(media, &node->items[i], problems);
    }
}

/* Of the data, only the keys that are text show. One item may stand for a list of one. */
static void check_data(Media *media, const Field *field, const Node *node, Problems *problems)
{
    Field entry = {.type = TYPE_RECORD, .record = field->record};

    if (field->type == TYPE_TEXT) {
        check_all_text(media, node, problems);
    } else if (field->element && node->type != NODE_LIST) {
        check_data(media, field->element, node, problems);
    } else if (field->element || field->record) {
        FOR_EACH_ITEM (Node, item, node->items, node->count) {
            const Field *inner = field->type == TYPE_RECORD ? record_field(field->record, item->key)
                                 : field->type == TYPE_TABLE ? &entry
                                                             : field->element;
            if (inner) {
                check_data(media, inner, item, problems);
            }
        }
    }
}

void glyphs_warn_missing(const Content *content, Problems *problems)
{
    const Assets *assets = &content->assets;
    Media *media = media_new();
    Arena scratch = {0};
    Problems ignored = {0};

    media_bind(media, assets, (Names[MEDIA_KINDS]){0});
    check_data(media, &(Field){.type = TYPE_RECORD, .record = &DATA_RECORD}, content->data,
               problems);
    for (int root = 1; root < assets->roots.count; root++) {
        check_all_text(media, content->mods[root].node, problems);
    }
    FOR_EACH_ITEM (AssetFile, file, assets->files, assets->count) {
        if (language_reads(file) && (file->root > 0 || assets->roots.count == 1)) {
            check_all_text(media, yaml_load(&scratch, file->path, &ignored), problems);
        }
    }
    problems_clear(&ignored);
    arena_free(&scratch);
    media_free(media);
}
