/* Slips of the hand that YAML takes for something else, found in the text that was typed. */
#ifndef IO_YAML_SLIPS_H
#define IO_YAML_SLIPS_H

#include "io/file.h"

#define NO_BREAK_SPACE_TEXT "\xc2\xa0"
#define ODD_SPACE_ADVICE                                                                   \
    "a no-break or invisible space, as text copied from a web page may; type an ordinary " \
    "space in its place"

/* A place in UTF-8 text, counted from 0 as libyaml does. Zero it to start. It only moves forward.
 */
typedef struct {
    size_t offset, line, column;
} TextPlace;

/* True if what follows this line and column is a comment such as "#7", with no space after its "#",
 * and so may be meant as part of the text before it. */
bool yaml_slips_has_tight_comment(Bytes text, TextPlace *place, size_t line, size_t column);

/* The same anywhere in the text. It is far quicker, as it counts no lines or columns. */
bool yaml_slips_has_any_tight_comment(Bytes text);

/* True if the text starts or ends with a space that only looks like an ordinary one. */
bool yaml_slips_has_odd_space(const char *text);

/* Looks for what has really caused a syntax error, from one line to another, counted from 0.
 * Returns true if it has reported one. */
bool yaml_slips_report(const char *path, Bytes text, size_t first, size_t last, Problems *problems);

#endif
