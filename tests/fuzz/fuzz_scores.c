/* The input is scores.yaml. It must not be lost, must show in the menu, and must take a new best.
 */
#include "fuzz/harness.h"
#include "game/score.h"
#include "ui/scenes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Score BEST = {{"campaign", DIFFICULTY_NORMAL, 1}, SCORE_MAX, "Pilot", .stage = 1};
    App *app = harness_get()->app;
    const char *folder = harness_get()->recipe.user;
    Records *records = &app->records;
    Bytes bytes = {(uint8_t *)data, size};
    Problems problems = {0};
    const Score *first = NULL;

    harness_plant("scores.yaml", bytes);
    records_free(records);
    records_sync(records, folder, &problems);
    harness_expect_kept("scores.yaml", bytes);
    scores_open(app, 0);
    harness_browse();

    records_put(records, &BEST);
    records_note_reach(records, "calm", 1);
    records_sync(records, folder, &problems);
    if (!records->unsaved) { /* A newer release's file is never written. */
        records_free(records);
        records_sync(records, folder, &problems);
    }
    assert_int_equal(problems.errors, 0);
    assert_in_range(records_table(records, &BEST.table, &first), 1, TABLE_LENGTH);
    assert_int_equal(first->score, SCORE_MAX);
    assert_true(records_reach(records, "calm") >= 1);
    records_free(records); /* Or libFuzzer would search for a leak after every input. */
    problems_clear(&problems);
    return 0;
}
