#include "balance/report_write.h"

#include <string.h>

/* A heading's words are stacked, to keep its column narrow. */
static const char WORD_BREAKS[] = "_ ";

static int count_words(const char *key)
{
    int count = 1;

    for (; *key; key++) {
        count += strchr(WORD_BREAKS, *key) != NULL;
    }
    return count;
}

/* The heading's word on a line, counted up from the last as 0; or "". */
static const char *heading_word(Arena *arena, const char *key, int line)
{
    int skip = count_words(key) - 1 - line;

    for (int i = 0; i < skip; i++) {
        key += strcspn(key, WORD_BREAKS) + 1;
    }
    return skip >= 0 ? arena_text(arena, key, strcspn(key, WORD_BREAKS)) : "";
}

static int width_of(const char *text)
{
    int width = 0;

    for (; *text; text++) {
        width += !text_continues(*text);
    }
    return width;
}

/* Lines below 0 are the headings'. */
static const char *text_at(Arena *arena, const Table *table, int line, int column)
{
    const char *key = table->columns.items[column];

    return line < 0 ? heading_word(arena, key, -1 - line) : row_text(&table->rows[line], key);
}

static void write_table(TextBuilder *text, const Table *table, int column_gap)
{
    int *widths = arena_alloc(text->arena, (size_t)table->columns.count, sizeof(int));
    int first_line = 0;

    for (int column = 0; column < table->columns.count; column++) {
        int top = -count_words(table->columns.items[column]);

        first_line = int_min(first_line, top);
        for (int line = top; line < table->count; line++) {
            widths[column] =
                int_max(widths[column], width_of(text_at(text->arena, table, line, column)));
        }
    }
    text_append_format(text, "\n%s\n", table->title);
    for (int line = first_line; line < table->count; line++) {
        int gap = 0;

        for (int column = 0; column < table->columns.count; column++) {
            const char *cell = text_at(text->arena, table, line, column);
            int spare = widths[column] - width_of(cell);
            int before = table_column_has_words(table, column) ? 0 : spare;

            gap += (column > 0 ? column_gap : 2) + before;
            if (*cell) { /* So that no line ends in spaces. */
                text_append_format(text, "%*s%s", gap, "", cell);
                gap = 0;
            }
            gap += spare - before;
        }
        text_append(text, "\n");
    }
}

void findings_write_text(TextBuilder *text, const Findings *findings)
{
    const Report *report = findings_shown(findings);

    text_append_format(text, "%s\n", findings->about);
    for (int side = 0; side < findings->count; side++) {
        text_append_format(text, "%s: %s\n", findings_label(findings, side), findings->names[side]);
    }
    for (int i = 0; i < report->count; i++) {
        if (report->tables[i]->title && report->tables[i]->count > 0) {
            write_table(text, report->tables[i], findings->count == 2 ? 4 : 2);
        }
    }
}

static const char *cell_json(Arena *arena, const Cell *cell)
{
    if (cell->type == CELL_FLAG) {
        return cell->number > 0 ? "true" : "false";
    }
    return cell->type == CELL_NUMBER ? cell->text : text_json(arena, cell->text);
}

static void write_table_json(TextBuilder *json, const Table *table)
{
    text_append_format(json, ", \"%s\": [", table->key);
    for (const TableRow *row = table->rows; row && row < table->rows + table->count; row++) {
        text_append(json, row > table->rows ? ", {" : "{");
        for (int i = 0; i < row->count; i++) {
            text_append_format(json, "%s%s: %s", i > 0 ? ", " : "",
                               text_json(json->arena, row->cells[i].key),
                               cell_json(json->arena, &row->cells[i]));
        }
        text_append(json, "}");
    }
    text_append(json, "]");
}

void findings_write_json(TextBuilder *json, const Findings *findings)
{
    text_append_format(json, "{\"format\": %d, \"seeds\": %d, \"about\": %s, ", REPORT_FORMAT,
                       findings->seeds, text_json(json->arena, findings->about));
    for (int side = 0; side < findings->count; side++) {
        const Report *report = findings->reports[side];

        text_append_format(json, "%s\"data\": %s", side > 0 ? ", \"against\": {" : "",
                           text_json(json->arena, findings->names[side]));
        for (int i = 0; i < report->count; i++) {
            write_table_json(json, report->tables[i]);
        }
    }
    text_append(json, findings->count == 2 ? "}}\n" : "}\n");
}
