/* Parsing the command line. */
#ifndef CLI_COMMAND_LINE_H
#define CLI_COMMAND_LINE_H

#include "cli/options.h"

/* Returns false, having said why on standard error, if the usage is wrong. */
bool command_line_parse(Options *options, int argc, char **argv);

#endif
