/* `warpmag verify` alone, for a processor that has no SDL here: verifier verify FILE... */
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"

int main(int argc, char **argv)
{
    if (argc < 3 || strcmp(argv[1], "verify") != 0) {
        return EXIT_USAGE;
    }
    Options options = {.arguments = {(const char **)argv + 2, argc - 2}};
    Problems problems = {0};

    command_verify(&options, &(ContentSource){0}, &problems);
    problems_print(&problems);
    return problems.errors > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
