/* A made-up language with no Latin letter, which shows up the words that are not translated. Each
 * letter takes three bytes, and each string is in brackets, so that one cut short shows too. */
#ifndef TESTS_LAYOUT_PSEUDO_H
#define TESTS_LAYOUT_PSEUDO_H

#include "layout/screens.h"

/* It has the strings, the names of keys, and the words of data that the content or a stock language
 * has. */
Strings pseudo_language(Arena *arena, const Screens *screens);

/* What is wrong with text that was drawn in it, or NULL. */
const char *pseudo_fault(const char *text);

#endif
