/* A YAML file in the user's folder that must never be lost.
 *
 * It is replaced whole or not at all, and a copy is kept beside it. A damaged one
 * is set aside and the copy is used. One from a newer release is never written.
 * To change it, lock it, read it again, and write: two games then lose nothing. */
#ifndef UI_STORE_H
#define UI_STORE_H

#include "content/schema.h"

typedef struct {
    const char *folder; /* NULL if there is nowhere to save. */
    const char *name;
    /* Its last field is a required `version`, so that a file cut short shows it. */
    const Record *record;
    int version;
} Store;

typedef enum {
    STORE_READ,
    STORE_EMPTY,      /* There is no file yet, or no good one. */
    STORE_UNTOUCHABLE /* There is one, which this release can neither read nor replace. */
} StoreState;

/* Returns a handle for file_unlock. */
int store_lock(const Store *store);

/* Fills `value`, with the record's defaults unless the result is STORE_READ. */
StoreState store_read(const Store *store, void *value, Arena *arena, Problems *problems);

/* Fills `value` from the file if that is good, else with the defaults. It changes nothing. */
void store_peek(const Store *store, void *value, Arena *arena);

bool store_write(const Store *store, const void *value, Problems *problems);

#endif
