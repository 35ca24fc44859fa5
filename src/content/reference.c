#include "content/reference.h"

#include <assert.h>
#include <string.h>

#include "content/keys.h"
#include "io/text.h"

enum { RECORD_LIMIT = 128 };

typedef struct {
    const Record *items[RECORD_LIMIT];
    bool in_table[RECORD_LIMIT];
    int count;
} RecordList;

static const Record *record_within(const Field *field)
{
    return field->element ? field->element->record : field->record;
}

static void collect(RecordList *records, const Record *record, bool in_table)
{
    for (int i = 0; i < records->count; i++) {
        if (records->items[i] == record) {
            return;
        }
    }
    assert(records->count < RECORD_LIMIT);
    records->in_table[records->count] = in_table;
    records->items[records->count++] = record;
    for (int i = 0; i < record->count; i++) {
        if (record_within(&record->fields[i])) {
            collect(records, record_within(&record->fields[i]),
                    record->fields[i].type == TYPE_TABLE);
        }
    }
}

/* A record's name as a link target. */
static const char *anchor_of(const Record *record, Arena *arena)
{
    char *anchor = arena_format(arena, "%s", record->name);

    for (char *space; (space = strchr(anchor, ' '));) {
        *space = '-';
    }
    return anchor;
}

static void print_row(FILE *out, const Record *record, const Field *field, Arena *arena)
{
    const Record *inner = record_within(field);
    const char *value = field_describe(field, arena);
    const char *fallback = field->fallback ? field->fallback : "required";

    if (inner) {
        value = arena_format(arena, "[%s](#%s)", value, anchor_of(inner, arena));
    }
    fprintf(out, "| `%s`%s | %s | %s | %s |\n", field->key,
            !record->cosmetic && field_is_cosmetic(field, &DATA_RECORD) ? " *" : "", value,
            fallback, field->help);
}

void reference_print_markdown(FILE *out)
{
    RecordList records = {0};
    Arena arena = {0};

    collect(&records, &DATA_RECORD, false);
    fputs("# Data reference\n\n"
          "<!-- Printed from the schema tables by `make reference`; do not edit. -->\n\n"
          "Every key of the files in `data/`. [Modding](modding.md) explains how files merge.\n\n"
          "- Lengths are in field pixels: the field is 540 wide and 720 high, with y downward.\n"
          "- Times are in ticks, and speeds in pixels a tick.\n"
          "- Angles are in degrees: 0 is down, 90 is right, 180 is up.\n"
          "- One number may stand for `[x, y]`, and one item for a list. `none` clears a name.\n"
          "- A required key must be set by some file; a mod need not repeat it.\n"
          "- An entry in a map of names may say `like: OTHER` to start as a copy of another.\n"
          "- A key marked * only shows or sounds, so changing it changes no result.\n",
          out);
    for (int i = 0; i < records.count; i++) {
        const Record *record = records.items[i];
        fprintf(out, "\n## %s\n\n%s%s\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n",
                record->name, record->help,
                record->cosmetic ? " No key here changes a result." : "");
        for (int f = 0; f < record->count; f++) {
            print_row(out, record, &record->fields[f], &arena);
        }
    }
    arena_free(&arena);
}

/* Words that the game takes in any letter case. The list is for an editor's completion. */
static const char *json_words(const char *const *words, const char *values, Arena *arena)
{
    TextBuilder pattern = {arena};

    for (int i = 0; words[i]; i++) {
        text_append(&pattern, i > 0 ? "|" : "");
        for (const char *c = words[i]; *c; c++) {
            text_append(&pattern, *c >= 'a' && *c <= 'z'
                                      ? arena_format(arena, "[%c%c]", *c, *c - 'a' + 'A')
                                      : (char[]){*c, '\0'});
        }
    }
    return arena_format(
        arena, "\"anyOf\": [{\"enum\": [%s]}, {\"type\": \"string\", \"pattern\": \"^(%s)$\"}]",
        values, pattern.text);
}

static const char *json_choice(const Field *field, Arena *arena)
{
    TextBuilder values = {arena};

    for (int i = 0; field->choices[i]; i++) {
        text_append(&values, i > 0 ? ", " : "");
        text_append(&values, text_json(arena, field->choices[i]));
    }
    return json_words(field->choices, values.text, arena);
}

/* The game reads every value from its text, so a number may be in quotes. */
static const char *json_number(const Field *field, const char *more_types, Arena *arena)
{
    return arena_format(arena,
                        "\"type\": [\"%s\", \"string\"%s], \"minimum\": %s, \"maximum\": %s, "
                        "\"pattern\": \"^[-+]?[0-9.]+([eE][-+]?[0-9]+)?$\"",
                        field->type == TYPE_WHOLE ? "integer" : "number", more_types,
                        text_from_decimal(field->min).text, text_from_decimal(field->max).text);
}

/* The members of a JSON Schema object that say what a value of the field is. */
static const char *json_type(const Field *field, Arena *arena)
{
    static const char *const FLAG_WORDS[] = {"true", "false", "yes", "no", "on", "off", NULL};
    const char *link = field->record ? arena_format(arena, "\"$ref\": \"#/$defs/%s\"",
                                                    anchor_of(field->record, arena))
                                     : NULL;

    switch (field->type) {
    case TYPE_WHOLE:
    case TYPE_NUMBER:
    case TYPE_ANGLE:
        return json_number(field, "", arena);
    case TYPE_POINT:
        return arena_format(arena, "%s, \"minItems\": 2, \"maxItems\": 2, \"items\": {%s}",
                            json_number(field, ", \"array\"", arena),
                            json_number(field, "", arena));
    case TYPE_FLAG:
        return json_words(FLAG_WORDS, "true, false", arena);
    case TYPE_CHOICE:
        return json_choice(field, arena);
    case TYPE_COLOUR:
        return "\"type\": [\"string\", \"number\"], \"pattern\": \"^#?([0-9a-fA-F]{2}){3,4}$\"";
    case TYPE_RECORD:
        return link;
    case TYPE_TABLE:
        return arena_format(
            arena, "\"type\": [\"object\", \"null\"], \"additionalProperties\": {%s}", link);
    case TYPE_LIST:
    case TYPE_ARRAY:
        link = json_type(field->element, arena);
        return arena_format(arena,
                            "\"anyOf\": [{\"type\": [\"array\"%s], \"minItems\": %d, \"maxItems\": "
                            "%d, \"items\": {%s}}, {%s}]",
                            field->min == 0 ? ", \"null\"" : "", (int)field->min, (int)field->max,
                            link, link);
    default: /* Text or a name, whatever else YAML takes it for. */
        return "\"type\": [\"string\", \"number\", \"boolean\", \"null\"]";
    }
}

void reference_print_json_schema(FILE *out)
{
    RecordList records = {0};
    Arena arena = {0};

    collect(&records, &DATA_RECORD, false);
    fputs("{\n  \"$schema\": \"https://json-schema.org/draft/2020-12/schema\",\n"
          "  \"title\": \"Warp Magazine data\",\n"
          "  \"anyOf\": [{\"$ref\": \"#/$defs/top-level\"}, {\"$ref\": \"#/$defs/stage\"}],\n"
          "  \"$defs\": {\n",
          out);
    for (int i = 0; i < records.count; i++) {
        const Record *record = records.items[i];
        fprintf(
            out,
            "    \"%s\": {\n      \"description\": %s,\n      \"type\": [\"object\", \"null\"],\n"
            "      \"additionalProperties\": false,\n      \"properties\": {\n",
            anchor_of(record, &arena), text_json(&arena, record->help));
        if (records.in_table[i]) {
            fputs("        \"like\": {\"description\": \"Start as a copy of this entry.\", "
                  "\"type\": \"string\"},\n",
                  out);
        }
        for (int f = 0; f < record->count; f++) {
            const Field *field = &record->fields[f];
            fprintf(out, "        \"%s\": {\"description\": %s, %s}%s\n", field->key,
                    text_json(&arena, field->help), json_type(field, &arena),
                    f + 1 < record->count ? "," : "");
        }
        fprintf(out, "      }\n    }%s\n", i + 1 < records.count ? "," : "");
    }
    fputs("  }\n}\n", out);
    arena_free(&arena);
}
