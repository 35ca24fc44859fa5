/* Reading a language file's `plural` section, and the forms of a string that counts. */
#ifndef CONTENT_PLURAL_FORMS_H
#define CONTENT_PLURAL_FORMS_H

#include "io/yaml.h"
#include "text/strings.h"

enum { PLURAL_RULE_COUNT = 5, PLURAL_RULE_SIZE = 128 };

/* For the forms zero, one, two, few and many. One that the language lacks is empty. */
typedef struct {
    char counts[PLURAL_RULE_COUNT][PLURAL_RULE_SIZE];
} PluralRules;

/* Changes the rules that the map names. A fault is a warning. */
void plural_read_rules(PluralRules *rules, const Node *map, Problems *problems);

/* True for a map with a text in it, which an unquoted "{number}" is not. */
bool plural_is_forms(const Node *node);

/* Fills in `entry` from a map of texts, and warns of a form that is missing or unknown. The entry
 * points into `rules`, so a later change to them applies. False if it has no form `other`. */
bool plural_read_forms(StringEntry *entry, const Node *map, const PluralRules *rules, Arena *arena,
                       Problems *problems);

#endif
