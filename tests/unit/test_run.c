/* A run's snapshots and recording: seeking, rewinding, and changing its looks in mid-flight. */
#include "run/replay.h"
#include "run/setup.h"
#include "support/playing.h"

enum { TICKS = 2500 };

static Hash hashes[2 * TICKS + 1];

static void assert_at(const Run *run, int32_t tick)
{
    assert_int_equal(run_tick(run), tick);
    assert_int_equal(game_hash(run->game), hashes[tick]);
}

static void assert_recording_plays(Run *run)
{
    Run *fresh = run_new(run->content, run->setup);
    Recording own = fresh->recording;

    fresh->recording = run->recording;
    while (run_tick(fresh) < run->recording.length) {
        assert_true(run_replay(fresh));
    }
    assert_int_equal(game_hash(fresh->game), game_hash(run->game));
    fresh->recording = own;
    run_free(fresh);
}

TEST(a_snapshot_carries_everything_into_another_game)
{
    Run *run = playing_parade(scratch, "", 2);
    size_t size = game_snapshot_size(run->game);
    char *snapshot = arena_alloc(&scratch->arena, 1, size);

    for (uint64_t round = 0; round < 25; round++) {
        Run *copy = run_new(run->content, run->setup);
        game_save(run->game, snapshot);
        game_restore(copy->game, snapshot);
        playing_mash(run, round, 70, hashes);
        playing_mash(copy, round, 70, NULL);
        assert_at(copy, run_tick(run));
        for (int magazine = 0; magazine < MAGAZINE_COUNT; magazine++) { /* Effects too. */
            assert_memory_equal(&copy->game->engine.magazines[magazine],
                                &run->game->engine.magazines[magazine], sizeof(Magazine));
        }
        run_free(copy);
    }
    assert_true(run->game->play.run_tally.kills > 10);
    playing_finish(run);
}

TEST(the_hash_notices_what_matters_to_play_and_nothing_else)
{
    Run *run = playing_parade(scratch, "", 1);
    Game *game = run->game;

    playing_fly(run, PILOT_NONE, 60);
    Sprite *enemy = engine_next(&game->engine, MAGAZINE_ENEMIES, &(int){0});
    Sprite *bullet = engine_next(&game->engine, MAGAZINE_BULLETS, &(int){0});
    Sprite *star = engine_next(&game->engine, MAGAZINE_STARS, &(int){0});
    int32_t *const matters[] = {&enemy->pos.x,
                                &enemy->vel.y,
                                &enemy->age,
                                &game->data[enemy->ref.channel].enemy.health,
                                &game->data[enemy->ref.channel].enemy.flight.leg,
                                &bullet->pos.y,
                                &bullet->heading,
                                &game->play.lives,
                                &game->play.charge,
                                &game->play.chain,
                                &game->play.players[0].cooldown,
                                &game->play.director.clock};
    Hash plain = game_hash(game);

    for (int i = 0; i < COUNT_OF(matters); i++) {
        ++*matters[i];
        assert_int_not_equal(game_hash(game), plain);
        --*matters[i];
    }
    star->pos.x++;
    game->scenery.random.state++;
    assert_int_equal(game_hash(game), plain);
    playing_finish(run);
}

TEST(seeking_either_way_lands_on_the_same_game)
{
    static const int32_t STOPS[] = {0, TICKS, 599, 600, 601, 2400, 1, 1234, 1233, TICKS};
    Run *run = playing_parade(scratch, "", 1);

    playing_mash(run, 1, TICKS, hashes);
    run_keep_whole(run);
    for (int i = 0; i < COUNT_OF(STOPS); i++) {
        run_seek(run, STOPS[i]);
        assert_at(run, STOPS[i]);
        assert_int_equal(run->game->report.cues.count, 0);
    }
    assert_false(run->assisted);
    playing_finish(run);
}

TEST(rewinding_goes_back_30_seconds_at_most_and_marks_the_run)
{
    Run *run = playing_parade(scratch, "", 1);

    run_keep_recent(run);
    run_rewind(run, 1);
    assert_false(run->assisted);
    playing_mash(run, 1, 100, hashes);
    run_rewind(run, 1000);
    assert_at(run, 0);
    assert_true(run->assisted);

    playing_mash(run, 2, TICKS, hashes);
    for (int32_t tick = TICKS - 90; tick >= TICKS - 1800; tick -= 90) {
        run_rewind(run, 90);
        assert_at(run, tick);
    }
    run_rewind(run, 1);
    assert_at(run, TICKS - 1800);
    playing_finish(run);
}

TEST(the_recording_stays_valid_through_any_rewinding)
{
    Run *run = playing_parade(scratch, "", 2);
    Random random = {5};

    run_keep_recent(run);
    for (uint64_t round = 0; round < 24; round++) {
        playing_mash(run, round, random_between(&random, 1, 200), hashes);
        run_rewind(run, random_between(&random, 1, 130));
        assert_at(run, run_tick(run));
    }
    playing_mash(run, 99, 1, NULL);
    assert_recording_plays(run);
    playing_finish(run);
}

TEST(seeking_past_the_end_does_not_find_a_future_that_was_rewound)
{
    Run *run = playing_parade(scratch, "", 1);

    run_keep_recent(run);
    playing_mash(run, 1, 400, hashes);
    run_rewind(run, 300);
    playing_mash(run, 2, 10, hashes);
    run_seek(run, 400);
    assert_at(run, 110);
    playing_finish(run);
}

TEST(input_out_of_range_is_played_as_it_is_recorded)
{
    Run *run = playing_parade(scratch, "", 1);

    for (int i = 0; i < CHECKPOINT_TICKS; i++) {
        run_record(run, (Input[PLAYER_MAX]){{-100, 9, 0x81}});
    }
    assert_int_equal(run->game->play.players[0].input.x, -INPUT_TILT);
    assert_recording_plays(run);
    playing_finish(run);
}

TEST(new_looks_change_nothing_in_play_and_rewind_goes_on)
{
    Run *run = playing_parade(scratch, "", 1);
    Content *old = (Content *)run->content;
    Content *new = playing_load(scratch, "magazines: {stars: 900, explosions: 2}\n"
                                         "effects: {test_blast: {particles: []}}");

    assert_int_equal(new->fingerprint, old->fingerprint);
    run_keep_recent(run);
    playing_mash(run, 1, 700, hashes);
    run_swap_content(run, new);
    content_free(old);
    assert_at(run, 700);
    assert_int_equal(magazine_size(&run->game->engine.magazines[MAGAZINE_STARS]), 900);
    run_rewind(run, 200);
    assert_at(run, 500);
    playing_finish(run);
}

TEST(a_run_that_outlasts_its_recording_plays_on_and_its_replay_ends_there)
{
    Run *run = playing_parade(scratch, "", 1);

    run->recording.capacity = 2 * CHECKPOINT_TICKS;
    playing_mash(run, 1, 200, hashes);
    assert_int_equal(run_tick(run), 200);
    assert_true(replay_save(run, scratch_path(scratch, "long"), &scratch->problems));
    Replay *replay =
        replay_load(scratch_path(scratch, "long"), &(ContentSource){0}, &scratch->problems);
    assert_true(replay_verify(replay, &scratch->problems));
    assert_at(replay->run, 2 * CHECKPOINT_TICKS);
    replay_free(replay);
    playing_finish(run);
}

TEST(a_start_is_found_by_name_and_a_late_one_is_practice)
{
    static const struct {
        RunRequest request;
        const char *fault;
    } WRONG[] = {
        {{"campain"}, "there is no mode 'campain'; did you mean 'campaign'?"},
        {{"campaign", .stage = 3}, "there is no stage 3: campaign has stages 1 to 2"},
        {{"campaign", .wave = "closng"}, "did you mean 'closing'?"},
        {{"campaign", .stage = 1, .wave = "closing"},
         "there is no wave or boss phase 'closing' in stage 1"},
    };
    Content *content = playing_load(scratch, "");
    Problems *problems = &scratch->problems;
    Setup setup;

    assert_true(setup_resolve(&content->defs, &(RunRequest){"Campaign", .wave = "Opening"}, &setup,
                              "", problems));
    assert_false(setup_is_practice(setup));
    assert_true(setup_resolve(&content->defs, &(RunRequest){"campaign", .wave = "last-phase"},
                              &setup, "", problems));
    assert_int_equal(setup.step, 3);
    assert_true(setup_is_practice(setup));
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(setup_resolve(&content->defs, &WRONG[i].request, &setup, "", problems));
        scratch_expect_problem(scratch, WRONG[i].fault);
    }
    content_free(content);
}

TEST(new_looks_are_taken_without_playing_the_recording_again)
{
    Run *run = playing_parade(scratch, "", 1);
    Content *old = (Content *)run->content;
    Content *new = playing_load(scratch, "effects: {test_blast: {particles: []}, aaa: {}}");

    run_keep_recent(run);
    playing_mash(run, 1, 700, hashes);
    memset(run->recording.inputs, 0,
           400 * sizeof(PackedInput)); /* Playing it again would go wrong. */
    run_swap_content(run, new);
    content_free(old);
    for (int32_t tick = 700; tick >= 500; tick -= 100) {
        assert_at(run, tick);
        run_rewind(run, 100);
    }
    playing_finish(run);
}

TEST(a_partial_recall_beside_a_full_one_is_not_counted_as_full)
{
    enum { LODGE = BUTTON_FIRE | BUTTON_FOCUS };
    Run *run = playing_parade(scratch, "start: {waves: false}", 2);

    for (int tick = 0; tick < 80; tick++) {
        run_record(run, (Input[]){{0, 0, LODGE}, {0, 0, tick == 0 ? LODGE : BUTTON_FOCUS}});
    }
    run_record(run, (Input[PLAYER_MAX]){{0}});
    assert_int_equal(run->game->play.run_tally.recalls, 2);
    assert_int_equal(run->game->play.run_tally.full_recalls, 1);
    playing_finish(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_snapshot_carries_everything_into_another_game),
        CASE(the_hash_notices_what_matters_to_play_and_nothing_else),
        CASE(seeking_either_way_lands_on_the_same_game),
        CASE(rewinding_goes_back_30_seconds_at_most_and_marks_the_run),
        CASE(the_recording_stays_valid_through_any_rewinding),
        CASE(seeking_past_the_end_does_not_find_a_future_that_was_rewound),
        CASE(input_out_of_range_is_played_as_it_is_recorded),
        CASE(new_looks_change_nothing_in_play_and_rewind_goes_on),
        CASE(a_run_that_outlasts_its_recording_plays_on_and_its_replay_ends_there),
        CASE(a_start_is_found_by_name_and_a_late_one_is_practice),
        CASE(new_looks_are_taken_without_playing_the_recording_again),
        CASE(a_partial_recall_beside_a_full_one_is_not_counted_as_full),
    };
    return cmocka_run_group_tests_name("run", tests, NULL, NULL);
}
