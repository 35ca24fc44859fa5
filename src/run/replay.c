#include "run/replay.h"

#include <stdlib.h>

#include "run/replay_format.h"

bool replay_verify(Replay *replay, Problems *problems)
{
    Run *run = replay->run;
    bool same = true;

    while (same && run_tick(run) < run->recording.length) {
        if (replay->trace && run_tick(run) > 0) {
            facts_print_state(run, replay->trace_level, replay->trace);
        }
        same = run_replay(run);
    }
    if (!same || game_hash(run->game) != replay->final_hash) {
        int32_t from = int_max(run_tick(run) - 1, 0) / CHECKPOINT_TICKS * CHECKPOINT_TICKS;
        problems_add(problems, replay->path, 0,
                     "the run first differs from its recording in ticks %d-%d",
                     from + (run_tick(run) > 0), run_tick(run));
        same = false;
    }
    if (!replay->intact) {
        problems_add(problems, replay->path, 0, "%s", REPLAY_DAMAGED);
    }
    return same && replay->intact;
}

void replay_free(Replay *replay)
{
    if (replay) {
        run_free(replay->run);
        content_free(replay->content);
        arena_free(&replay->arena);
        free(replay);
    }
}
