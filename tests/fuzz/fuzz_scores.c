/* The input is at once scores.yaml and bests.yaml. Neither may be lost, both must show in the
 * menus, and each must take a new best. */
#include "fuzz/harness.h"
#include "game/score.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Score BEST = {{"campaign", DIFFICULTY_NORMAL, 1}, SCORE_MAX, "Pilot", .stage = 1};
    static const Best GOLD = {{"trial", "", DIFFICULTY_NORMAL, "rules"}, 1, true, TROPHY_GOLD};
    App *app = harness_get()->app;
    const char *folder = harness_get()->source.user;
    Scoreboard *scoreboard = &app->profile.scoreboard;
    const StageDef *stage = &app->content.content->defs.stages.items[0];
    Bytes bytes = {(uint8_t *)data, size};
    Problems problems = {0};
    const Score *first = NULL;

    harness_plant("scores-2.yaml",
                  (Bytes){(uint8_t *)"version: 2", 10}); /* The last input may have filled it. */
    harness_plant("scores.yaml", bytes);
    harness_plant("bests.yaml", bytes);
    scoreboard_free(scoreboard);
    scoreboard_sync(scoreboard, folder, &problems);
    harness_expect_kept("scores.yaml", bytes);
    harness_expect_kept("bests.yaml", bytes);
    ui_open(&app->ui, SCENE_SCORES);
    harness_browse();
    ui_open(&app->ui, SCENE_PRACTICE);
    harness_browse();

    bests_put(&scoreboard->bests, &GOLD);
    high_scores_put(&scoreboard->scores, &BEST);
    progress_note(&scoreboard->progress, stage, 0);
    scoreboard_sync(scoreboard, folder, &problems);
    if (!scoreboard_unsaved(scoreboard)) { /* A newer release's file is never written. */
        scoreboard_free(scoreboard);
        scoreboard_sync(scoreboard, folder, &problems);
    }
    assert_int_equal(problems.errors, 0);
    assert_in_range(high_scores_table(&scoreboard->scores, &BEST.table, &first), 1, TABLE_LENGTH);
    assert_int_equal(first->score, SCORE_MAX);
    assert_true(progress_furthest(&scoreboard->progress, stage) >= 0);
    assert_int_equal(bests_find(&scoreboard->bests, &GOLD.trial)->trophy, TROPHY_GOLD);
    scoreboard_free(scoreboard); /* Or libFuzzer would search for a leak after every input. */
    problems_clear(&problems);
    return 0;
}
