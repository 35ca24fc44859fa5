/* Translating the messages about files and devices that a player may meet, such as a failed save.
 * The code writes them in English, for the terminal. On the screen each is recognised by the
 * English of a string in the section `message`: "cannot be written: {cause}". */
#ifndef TEXT_MESSAGE_H
#define TEXT_MESSAGE_H

#include "text/strings.h"

/* `line` is "path: what is wrong". What fills a placeholder is translated in turn, and any part
 * that no string matches is kept. */
Text tr_message(const Strings *strings, const char *line);

#endif
