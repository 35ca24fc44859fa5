/* What `warpmag check` says of translations, beyond what loading one does. */
#ifndef CONTENT_LANGUAGE_CHECK_H
#define CONTENT_LANGUAGE_CHECK_H

#include "content/content.h"

/* Reads each language that a mod has a file for, or with no mod each stock one. Warns of faults,
 * of what is left in English, and of translations of words that no data has. */
void languages_check(const Content *content, const ContentSource *source, Problems *problems);

#endif
