/* write_seeds FOLDER: has the game save settings, scores and replays there, as seeds. */
#include "fuzz/harness.h"
#include "io/text.h"
#include "stress/rig/workout.h"

enum { RUNS = 12 };

int main(int argc, char **argv)
{
    static Tester tester;
    App *app = harness_get()->app;
    Arena *arena = &harness_get()->scratch->arena;
    Problems *problems = &harness_get()->scratch->problems;
    const Content *content = app->content.content;
    Scoreboard scoreboard = {0};

    assert_int_equal(argc, 2);
    settings_load(&app->profile.settings, path_join(arena, argv[1], "settings"), problems);
    for (int i = 0; i < RUNS; i++) {
        tester_start(&tester, (uint32_t)i, PILOT_NONE);
        Run *run = run_new(content, workout_setup(&content->defs, &tester.random));
        while (run_tick(run) < 2 * i * i) {
            run_record(run, tester_steer(&tester, run->game));
        }
        Score score = {{"campaign", DIFFICULTY_NORMAL, 1 + i / (RUNS - 1)},
                       100 * i,
                       "Pilot",
                       "2001-02-03",
                       "Kestrel",
                       1};
        text_copy(score.replay, sizeof score.replay, arena_format(arena, "%d.replay", i));
        replay_save(run, arena_format(arena, "%s/replay/%s", argv[1], score.replay), problems);
        high_scores_put(&scoreboard.scores, &score);
        progress_note(&scoreboard.progress,
                      &content->defs.stages.items[i % content->defs.stages.count], 0);
        run_free(run);
    }
    scoreboard_sync(&scoreboard, path_join(arena, argv[1], "scores"), problems);
    scoreboard_free(&scoreboard);
    problems_print(problems);
    return problems->errors > 0;
}
