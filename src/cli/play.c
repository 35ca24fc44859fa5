/* warpmag, and warpmag watch. */
#include "cli/commands.h"

bool command_play(const Options *options, const Recipe *recipe, Problems *problems)
{
    (void)options;
    problems_add(problems, recipe->stock, 0, "this build has no window yet; use sim");
    return true;
}
