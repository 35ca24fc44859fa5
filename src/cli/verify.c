/* warpmag verify: plays replays again, and fails on any difference. */
#include "cli/commands.h"
#include "run/facts.h"
#include "run/replay.h"

bool command_verify(const Options *options, const Recipe *recipe, Problems *problems)
{
    for (int i = 0; i < options->arguments.count; i++) {
        Replay *replay = replay_load(options->arguments.items[i], recipe, problems);
        if (!replay) {
            continue;
        }
        Run *run = replay->run;
        while (options->trace && run_tick(run) + 1 < run->tape.length && run_replay(run)) {
            facts_print_state(run, stdout);
        }
        run_seek(run, 0);
        replay_verify(replay, problems);
        facts_print_state(run, stdout);
        replay_free(replay);
    }
    return true;
}
