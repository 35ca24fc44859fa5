/* cmocka, and a few things that most unit tests need. They run from the project's root. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

/* cmocka 1.1 needs these four before its own header. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "base/fixed.h"
#include "io/yaml.h"

/* What a test gets fresh, and need not tidy away. */
typedef struct {
    Arena arena;
    Problems problems;
    const char *folder; /* Made by the first scratch_path. */
} Scratch;

int scratch_set_up(void **state);
int scratch_tear_down(void **state);

/* `TEST(name) { ... }` defines a test that has a `scratch`; `CASE(name)` lists it. */
#define TEST(name)                       \
    static void name(Scratch *scratch);  \
    static void run_##name(void **state) \
    {                                    \
        name(*state);                    \
    }                                    \
    static void name(__attribute__((unused)) Scratch *scratch)
#define CASE(name) ((struct CMUnitTest){#name, run_##name, scratch_set_up, scratch_tear_down, NULL})

/* A path in the test's own temporary folder. */
const char *scratch_path(Scratch *scratch, const char *name);

/* Writes a file there, with any folders above it, and returns its path. */
const char *scratch_file(Scratch *scratch, const char *name, const char *text);

/* Parses text as the file "test.yaml". NULL if it is no YAML. */
const Node *scratch_yaml(Scratch *scratch, const char *text);

/* Asserts that some problem has `words` in it, and empties the list. */
void scratch_expect_problem(Scratch *scratch, const char *words);

/* Asserts that there is no problem, and shows the first if there is. */
void scratch_expect_none(const Scratch *scratch);

#endif
