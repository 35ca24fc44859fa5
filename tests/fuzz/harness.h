/* What the libFuzzer targets share. Each fuzz_*.c is a program, and runs from the project's root.
 */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "stress/rig/small_game.h"

typedef struct {
    Scratch *scratch;
    ContentSource source;
    App *app; /* At the title screen, with the source's content loaded. */
} Harness;

/* Made on the first call, and removed at exit. */
const Harness *harness_get(void);

/* Each target defines this. It returns -1 to keep an input out of the corpus, else 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Makes `bytes` the user's file `name`, with no backup beside it. */
void harness_plant(const char *name, Bytes bytes);

/* Asserts that the planted bytes are still there, or have been set aside whole. */
void harness_expect_kept(const char *name, Bytes bytes);

/* Steps through the menu that is on top, and goes back to the title. */
void harness_browse(void);

#endif
