/* Plural forms. A language's file says which counts take each form, so the code knows no language.
 *
 * A rule is a list of counts, in which "*1" is any that ends in 1, and those after "not" are
 * exceptions. The Russian for "one" is "*1 not *11". */
#ifndef TEXT_PLURAL_H
#define TEXT_PLURAL_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *counts; /* A rule. */
    const char *text;
} PluralForm;

bool plural_is_rule(const char *rule);

/* The count's sign makes no difference. */
bool plural_takes(const char *rule, int64_t count);

#endif
