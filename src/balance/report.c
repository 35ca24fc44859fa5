#include "balance/report.h"

#include <string.h>

#include "io/text.h"

static Table *find_table(const Report *report, const char *key)
{
    for (int i = 0; i < report->count; i++) {
        if (strcmp(report->tables[i]->key, key) == 0) {
            return report->tables[i];
        }
    }
    return NULL;
}

const Table *report_find(const Report *report, const char *key)
{
    return find_table(report, key);
}

Table *report_table(Report *report, const char *key, const char *title)
{
    Arena *arena = &report->arena;
    Table *table = find_table(report, key);

    if (!table) {
        table = arena_alloc(arena, 1, sizeof(Table));
        *table = (Table){arena, key,
                         title ? text_make_printable(arena_format(arena, "%s", title)) : NULL};
        report->tables = arena_append(arena, report->tables, report->count, sizeof(Table *));
        report->tables[report->count++] = table;
    }
    return table;
}

void table_add_row(Table *table)
{
    table->rows = arena_append(table->arena, table->rows, table->count, sizeof(TableRow));
    table->rows[table->count++] = (TableRow){0};
}

static void add_cell(Table *table, Cell cell)
{
    TableRow *row = &table->rows[table->count - 1];

    if (!names_hold(table->columns, cell.key)) {
        names_add(table->arena, &table->columns, cell.key);
    }
    cell.text = text_make_printable(arena_text(table->arena, cell.text, strlen(cell.text)));
    row->cells = arena_append(table->arena, row->cells, row->count, sizeof(Cell));
    row->cells[row->count++] = cell;
}

void table_label(Table *table, const char *key, const char *text)
{
    add_cell(table, (Cell){key, CELL_LABEL, text});
}

void table_text(Table *table, const char *key, const char *text)
{
    add_cell(table, (Cell){key, CELL_TEXT, text});
}

void table_number(Table *table, const char *key, double number, int decimals)
{
    add_cell(table, (Cell){key, CELL_NUMBER, arena_format(table->arena, "%.*f", decimals, number),
                           number});
}

void table_flag(Table *table, const char *key, bool flag)
{
    add_cell(table, (Cell){key, CELL_FLAG, flag ? "yes" : "NO", flag});
}

static const Cell *find_cell(const TableRow *row, const char *key)
{
    for (int i = 0; row && i < row->count; i++) {
        if (strcmp(row->cells[i].key, key) == 0) {
            return &row->cells[i];
        }
    }
    return NULL;
}

const char *row_text(const TableRow *row, const char *key)
{
    const Cell *cell = find_cell(row, key);

    return cell ? cell->text : "";
}

double row_number(const TableRow *row, const char *key)
{
    const Cell *cell = find_cell(row, key);

    return cell ? cell->number : 0;
}

/* The first cell in a column, or NULL. */
static const Cell *example_of(const Table *table, const char *key)
{
    const Cell *cell = NULL;

    for (int i = 0; !cell && i < table->count; i++) {
        cell = find_cell(&table->rows[i], key);
    }
    return cell;
}

bool table_column_has_words(const Table *table, int column)
{
    const Cell *cell = example_of(table, table->columns.items[column]);

    return cell && cell->type != CELL_NUMBER;
}

Table *report_judge(Report *report, const char *target, double figure, bool met)
{
    Table *table = report_table(report, "targets", "Targets");

    table_add_row(table);
    table_flag(table, "met", met);
    table_number(table, "figure", figure, 2);
    table_label(table, "target", target);
    report->missed += !met;
    return table;
}

static bool have_same_labels(const TableRow *a, const TableRow *b)
{
    for (const Cell *cell = a->cells; cell < a->cells + a->count; cell++) {
        if (cell->type == CELL_LABEL && strcmp(cell->text, row_text(b, cell->key)) != 0) {
            return false;
        }
    }
    return true;
}

static int widest(const Table *table, const char *key)
{
    int width = 1;

    for (int i = 0; i < table->count; i++) {
        width = int_max(width, (int)strlen(row_text(&table->rows[i], key)));
    }
    return width;
}

/* Either row may be NULL. B's numbers are padded, so that the bars line up. */
static void add_pair(Table *both, const TableRow *row_a, const TableRow *row_b,
                     const Table *table_b)
{
    table_add_row(both);
    for (int i = 0; i < both->columns.count; i++) {
        const Cell *a = find_cell(row_a, both->columns.items[i]);
        const Cell *b = find_cell(row_b, both->columns.items[i]);

        if (!a && !b) {
            continue;
        }
        Cell cell = a ? *a : *b;
        const char *text_a = a ? a->text : "-";
        const char *text_b = b ? b->text : "-";

        if (cell.type == CELL_NUMBER || (cell.type != CELL_LABEL && strcmp(text_a, text_b) != 0)) {
            cell.text =
                arena_format(both->arena, "%s | %*s", text_a,
                             cell.type == CELL_NUMBER ? widest(table_b, cell.key) : 0, text_b);
        }
        add_cell(both, cell);
    }
}

static void add_columns(Table *both, const Table *one)
{
    for (int i = 0; i < one->columns.count; i++) {
        if (!names_hold(both->columns, one->columns.items[i])) {
            names_add(both->arena, &both->columns, one->columns.items[i]);
        }
    }
}

static void pair_tables(Table *both, const Table *a, const Table *b)
{
    bool *used = arena_alloc(both->arena, (size_t)b->count, sizeof(bool));

    add_columns(both, a);
    add_columns(both, b);
    for (int i = 0; i < a->count; i++) {
        int twin = 0;

        while (twin < b->count && (used[twin] || !have_same_labels(&a->rows[i], &b->rows[twin]))) {
            twin++;
        }
        add_pair(both, &a->rows[i], twin < b->count ? &b->rows[twin] : NULL, b);
        if (twin < b->count) {
            used[twin] = true;
        }
    }
    for (int i = 0; i < b->count; i++) {
        if (!used[i]) {
            add_pair(both, NULL, &b->rows[i], b);
        }
    }
}

void report_pair(Report *both, const Report *a, const Report *b)
{
    static const Table EMPTY = {0};

    for (int i = 0; i < a->count + b->count; i++) {
        const Table *table = i < a->count ? a->tables[i] : b->tables[i - a->count];
        const Table *in_a = report_find(a, table->key);
        const Table *in_b = report_find(b, table->key);

        if (table->title && !report_find(both, table->key)) {
            pair_tables(report_table(both, table->key, table->title), in_a ? in_a : &EMPTY,
                        in_b ? in_b : &EMPTY);
        }
    }
}
