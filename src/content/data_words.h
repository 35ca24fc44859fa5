/* The words in the data that a player reads, which a language translates by their English text. */
#ifndef CONTENT_DATA_WORDS_H
#define CONTENT_DATA_WORDS_H

#include "content/content.h"

/* The text of each key that is marked TRANSLATED, and the titles that are made from names. They
 * are copies, and may repeat. */
Names data_words(const Content *content, Arena *arena);

#endif
