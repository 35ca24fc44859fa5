/* What `balance` found, as tables. The text, the JSON and the HTML are all made from these. */
#ifndef BALANCE_REPORT_H
#define BALANCE_REPORT_H

#include "io/file.h"

/* A row's labels say which row it is. */
typedef enum { CELL_LABEL, CELL_TEXT, CELL_NUMBER, CELL_FLAG } CellType;

typedef struct {
    const char *key;
    CellType type;
    const char *text; /* Printable. A number's is as JSON writes it. */
    double number;
} Cell;

typedef struct {
    Cell *cells;
    int count;
} TableRow;

typedef struct {
    Arena *arena;
    const char *key;
    const char *title; /* NULL for one that is too long to print: it is for JSON and for charts. */
    Names columns;     /* The cells' keys, in order of first use. */
    TableRow *rows;
    int count;
} Table;

/* A zeroed one is empty. It must not be moved once it has a table. */
typedef struct {
    Arena arena;
    Table **tables;
    int count;
    int missed; /* Targets. */
} Report;

/* The table of this key, which is added if it is new. */
Table *report_table(Report *report, const char *key, const char *title);

/* NULL if there is none. */
const Table *report_find(const Report *report, const char *key);

void table_add_row(Table *table);

/* These add a cell to the last row. The key must outlive the report; text is copied. */
void table_label(Table *table, const char *key, const char *text);
void table_text(Table *table, const char *key, const char *text);
void table_number(Table *table, const char *key, double number, int decimals);
void table_flag(Table *table, const char *key, bool flag);

/* "" or 0 if the row has no such cell. */
const char *row_text(const TableRow *row, const char *key);
double row_number(const TableRow *row, const char *key);

/* True unless the column holds numbers. */
bool table_column_has_words(const Table *table, int column);

/* Adds a figure beside its target to the table "targets", and returns that. */
Table *report_judge(Report *report, const char *target, double figure, bool met);

/* Fills `both` with the titled tables of two reports, with each figure as "A | B". */
void report_pair(Report *both, const Report *a, const Report *b);

#endif
