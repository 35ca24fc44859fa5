/* A YAML file in the user's folder that must never be lost.
 *
 * It is replaced whole or not at all, and a copy is kept beside it. If the file is
 * missing or damaged, the copy is used. Nothing that cannot be read is written over: a damaged
 * file or copy is set aside, and one from a newer release is left alone.
 * To change it, lock it, read it again, and write: two games then lose nothing. */
#ifndef PROFILE_STORE_H
#define PROFILE_STORE_H

#include "schema/schema.h"

typedef struct {
    const char *folder; /* NULL if there is nowhere to save. */
    const char *name;
    /* Its last field is a required `version`, so that a file cut short shows it. */
    const Record *record;
    int version;
} Store;

typedef enum {
    STORE_READ,
    STORE_EMPTY,    /* There is no file yet, or no good one. */
    STORE_READ_ONLY /* There is one, which this release can neither read nor replace. */
} StoreState;

/* Locks all the stores of a folder, which may be NULL. Returns a handle for file_unlock.
 * If a stopped or hung game holds the lock, it warns after two seconds, and the caller goes on
 * without it: a score that is not saved would be lost for certain. */
int store_lock(const char *folder, Problems *problems);

/* Fills `value`, from the file, or else from its copy, or else with the defaults. */
StoreState store_read(const Store *store, void *value, Arena *arena, Problems *problems);

/* As store_read, but it changes nothing and reports nothing. */
void store_peek(const Store *store, void *value, Arena *arena);

bool store_write(const Store *store, const void *value, Problems *problems);

#endif
