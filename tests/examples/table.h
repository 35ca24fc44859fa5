/* A game under test: its world and an engine, played with events and no window. */
#ifndef TESTS_EXAMPLES_TABLE_H
#define TESTS_EXAMPLES_TABLE_H

/* cmocka 1.1 needs these four before its own header. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/input.h"

typedef struct {
    Engine engine;
    const Rules *rules;
    void *world;
    EngineInput input;
    bool quit;     /* A hook has asked to. */
    Cues cues;     /* Every sound since the test began. */
    DrawList list; /* The latest frame. */
} Table;

Table *table_new(const Rules *rules, void (*set_up)(Engine *, void *), size_t world_size);

/* A cmocka teardown for a state that came from table_new. */
int table_free(void **state);

/* Ticks and draws, as a window would. */
void table_run(Table *table, int ticks);

/* Hands an event to the game, for its next tick. */
void table_send(Table *table, Event event);

/* Each presses, lets go, and runs one tick. */
void table_click(Table *table, Vec at);
void table_press(Table *table, int key);

bool table_heard(const Table *table, SoundId sound);

/* True if a line of the latest frame has this text in it. */
bool table_shows(const Table *table, const char *text);

#endif
