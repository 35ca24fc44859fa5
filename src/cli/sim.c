/* warpmag sim: a run with no window, no sound and no clock. */
#include <stdlib.h>

#include "cli/camera.h"
#include "cli/commands.h"
#include "cli/load.h"
#include "content/script/faults.h"
#include "run/actions.h"
#include "run/facts.h"
#include "run/replay.h"

enum { LONGEST_RUN_SECONDS = 2 * 3600 }; /* Unless --ticks is given. */

static bool pattern_is_over(const Options *options, const Run *run)
{
    return options->range.pattern && run_tick(run) > 0 &&
           magazine_count(&run->game->scripts.actor_channels) == 0 &&
           magazine_count(&run->game->engine.magazines[MAGAZINE_BULLETS]) == 0 &&
           magazine_count(&run->game->engine.magazines[MAGAZINE_ENEMIES]) == 0;
}

static bool is_finished(const Options *options, const Run *run)
{
    if (options->ticks >= 0) {
        return run_tick(run) == options->ticks;
    }
    return run->game->play.result != RESULT_PLAYING || pattern_is_over(options, run) ||
           run_tick(run) == run_ticks_in(run, LONGEST_RUN_SECONDS);
}

static void fly(const Options *options, Run *run, Problems *problems)
{
    Autopilot *autopilot = memory_new(1, sizeof(Autopilot));
    FactLevel level = options->full ? FACTS_FULL : FACTS_STATE;
    Input held = input_holding(options->hold);

    autopilot_start(autopilot, options->autopilot, run->setup.seed);
    while (!is_finished(options, run)) {
        Input inputs[PLAYER_MAX] = {held, held};
        autopilot_fly(autopilot, run->game, inputs);
        run->game->report.cues.count = 0;
        run_record(run, inputs);
        script_fault_warn(run->game, problems);
        if (options->trace) {
            facts_print_state(run, level, stdout);
        }
    }
    if (!options->trace || run_tick(run) == 0) {
        facts_print_state(run, level, stdout);
    }
    free(autopilot);
}

static void simulate(const Options *options, const Content *content, Setup setup,
                     Problems *problems)
{
    Run *run = run_new(content, setup);

    if (options->record && options->ticks > run->recording.capacity) {
        problems_add(problems, options->record, 0,
                     "a replay holds at most %d hours of play, which is %d ticks", RECORDING_HOURS,
                     run->recording.capacity);
    } else {
        fly(options, run, problems);
        if (options->record) {
            replay_save(run, options->record, problems);
        }
        if (options->screenshot) {
            screenshot_save(run, options, options->screenshot, problems);
        }
    }
    run_free(run);
}

bool command_sim(const Options *options, const ContentSource *source, Problems *problems)
{
    LoadedRun loaded = load_run(options, source, problems);

    if (loaded.content) {
        simulate(options, loaded.content, loaded.setup, problems);
    }
    content_free(loaded.content);
    return loaded.usage_right;
}
