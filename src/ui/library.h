/* The content that is being played with, kept playable whatever happens to its
 * files: a broken edit leaves the last good data, and a mod that is broken from
 * the start gives only its images and sounds. */
#ifndef UI_LIBRARY_H
#define UI_LIBRARY_H

#include "content/content.h"

typedef struct {
    Content *content;
    Content *previous; /* Still alive, so that a run can be carried over from it. */
    Assets assets;     /* The files as they are now, even if the data is older. */
    Problems problems; /* What is wrong with them now. */
} Library;

/* Loads for a new choice of mods or mode. Returns false, keeping the content that
 * it had, only if the stock data itself cannot be played. */
bool library_load(Library *library, const Recipe *recipe);

/* Loads again after files have changed. Returns false if the old content stays. */
bool library_reload(Library *library, const Recipe *recipe);

/* The mod that a mode brings with it, or NULL. */
const char *library_mod_of_mode(const Library *library, const char *mode);

void library_free(Library *library);

#endif
