/* Run after run of the stock game, by pilots and by random input: no channel is ever
 * shared or leaked, and memory is flat. */
#include <stdio.h>

#include "run/run.h"
#include "stress/rig/workout.h"
#include "support/testing.h"

enum {
    LONGEST_RUN = 108000, /* An invincible, endless run never ends by itself. */
    LONGEST_LIFE = 36600, /* Of any enemy, and then of its explosion. */
    DRAW_EVERY = 60,
    DRAIN_EVERY = 8
};

static int passing_sprites(const Engine *engine)
{
    int count = 0;

    for (int i = 0; i < MAGAZINE_COUNT; i++) {
        count +=
            i == MAGAZINE_STARS || i == MAGAZINE_SHIPS ? 0 : magazine_count(&engine->magazines[i]);
    }
    return count;
}

/* Once a run has ended, every channel but the stars' and the ships' must come back. */
static void drain(Game *game)
{
    for (int i = 0; i < LONGEST_LIFE && passing_sprites(&game->engine) > 0; i++) {
        game_tick(game, (Input[PLAYER_MAX]){0});
    }
    assert_int_equal(passing_sprites(&game->engine), 0);
}

/* Returns how many ticks it took. */
static int soak_run(const Content *content, uint32_t seed, int most_ticks)
{
    static Driver driver;
    static const PilotKind KINDS[] = {PILOT_NONE, PILOT_NOVICE, PILOT_NONE, PILOT_ACE, PILOT_NONE};

    driver_start(&driver, seed, KINDS[seed % COUNT_OF(KINDS)]);
    Run *run = run_new(content, workout_setup(&content->defs, &driver.random));
    Game *game = run->game;
    size_t memory = workout_memory();

    while (run_tick(run) < most_ticks && game->scenery.ended_ticks < DRAW_EVERY) {
        game->report.cues.count = 0;
        run_record(run, driver_steer(&driver, game));
        workout_check_channels(&game->engine);
        if (run_tick(run) % DRAW_EVERY == 0) {
            workout_draw(game, &driver.random);
            assert_int_equal(workout_memory(), memory);
        }
    }
    int ticks = run_tick(run);
    if (game->play.result != RESULT_PLAYING && seed % DRAIN_EVERY <= 1) {
        drain(game);
    }
    run_free(run);
    return ticks;
}

TEST(channels_and_memory_hold)
{
    int ticks = workout_setting("SOAK_TICKS", 20000);
    Content *content = content_load(&(ContentSource){"assets"}, &scratch->problems);
    size_t memory = workout_memory();
    uint32_t runs = 0;

    scratch_expect_none(scratch);
    for (int left = ticks; left > 0; runs++) {
        int most = int_min(left, int_min(ticks / 4 + 1, LONGEST_RUN));
        fprintf(stderr, "seed %u, from tick %d\r", (unsigned)runs, ticks - left);
        left -= soak_run(content, runs, most);
        assert_int_equal(workout_memory(), memory);
    }
    print_message("%d ticks in %u runs\n", ticks, (unsigned)runs);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {CASE(channels_and_memory_hold)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
