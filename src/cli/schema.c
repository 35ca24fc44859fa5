/* warpmag schema: prints every data key. */
#include "cli/commands.h"
#include "content/reference.h"

bool command_schema(const Options *options, const ContentSource *source, Problems *problems)
{
    (void)source;
    (void)problems;
    if (options->markdown) {
        reference_print_markdown(stdout);
    } else {
        reference_print_json_schema(stdout);
    }
    return true;
}
