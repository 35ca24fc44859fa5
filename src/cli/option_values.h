/* Reading the value of one option. */
#ifndef CLI_OPTION_VALUES_H
#define CLI_OPTION_VALUES_H

#include "cli/usage.h"

/* `value` is "" if the option was given none. Returns false if it is no good. */
bool option_read(Options *options, Option option, const char *value);

#endif
