/* Run after run of the stock game, by pilots and by random input: no channel is ever shared or
 * leaked, memory is flat, and what is rewound plays again as it did. */
#include <stdio.h>

#include "run/run.h"
#include "run/setup.h"
#include "stress/rig/seen.h"
#include "stress/rig/workout.h"
#include "support/testing.h"

enum {
    LONGEST_RUN = 54000,  /* An invincible, endless run never ends by itself. */
    LONGEST_LIFE = 36600, /* Of any enemy, and then of its explosion. */
    DRAW_EVERY = 60,
    DRAIN_EVERY = 8,
    REWIND_ODDS = 2000,
    LONGEST_REWIND = 300,
    TICKS_TO_SEE_ALL = 2000000
};

static Tester tester;
static Seen seen;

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

/* Half of the rewinds play forward again. The rest go on from there, with new input. */
static void rewind_run(Run *run)
{
    int32_t tick = run_tick(run);
    Hash hash = game_hash(run->game);

    seen_note_rewind(&seen, run->game);
    run_rewind(run, random_between(&tester.random, 1, LONGEST_REWIND));
    workout_check_channels(&run->game->engine);
    if (random_between(&tester.random, 0, 1)) {
        while (run_tick(run) < tick) {
            assert_true(run_replay(run));
        }
        assert_int_equal(game_hash(run->game), hash);
    }
}

/* A mission or a lesson starts as its mode says, and any other run anywhere. */
static Setup choose_setup(const Defs *defs, const ModeDef *mode)
{
    Setup setup = workout_setup_in(defs, mode, &tester.random);

    if (mode->kind != MODE_RUN) {
        RunRequest request = request_of_mode(mode);

        request.seed = setup.seed;
        assert_true(setup_resolve(defs, &request, &setup, "soak", &(Problems){0}));
    }
    return setup;
}

/* Returns how many ticks it played. */
static int soak_run(const Content *content, const char *mode, uint32_t seed, int most_ticks)
{
    static const PilotKind KINDS[] = {PILOT_NONE,    PILOT_NOVICE, PILOT_NONE,  PILOT_ACE,
                                      PILOT_REGULAR, PILOT_NONE,   PILOT_GUNNER};

    tester_start(&tester, seed, KINDS[seed % COUNT_OF(KINDS)]);
    Run *run = run_new(content, choose_setup(&content->defs, defs_mode(&content->defs, mode)));
    Game *game = run->game;
    int ticks = 0;

    run_keep_recent(run);
    size_t memory = workout_memory();

    for (; ticks < most_ticks && game->scenery.ended_ticks < DRAW_EVERY; ticks++) {
        run_take_cues(run, NULL);
        run_record(run, tester_steer(&tester, game));
        workout_check_channels(&game->engine);
        seen_note_tick(&seen, game);
        if (ticks % DRAW_EVERY == 0) {
            workout_draw(game, &tester.random);
            assert_int_equal(workout_memory(), memory);
        }
        if (random_between(&tester.random, 1, REWIND_ODDS) == 1) {
            rewind_run(run);
        }
    }
    if (game->play.result != RESULT_PLAYING && seed % DRAIN_EVERY <= 1) {
        drain(game);
    }
    run_free(run);
    return ticks;
}

TEST(channels_and_memory_hold)
{
    int ticks = workout_setting("SOAK_TICKS", 20000);
    Content *stock = content_load(&(ContentSource){"assets"}, &scratch->problems);
    const Defs *defs = &stock->defs;
    uint32_t runs = 0;

    scratch_expect_none(scratch);
    seen_start(&seen, defs);
    size_t memory = workout_memory();

    for (int left = ticks; left > 0; runs++) {
        /* Every third run is of the campaign, and the others take the modes in turn. */
        const ModeDef *mode = runs % 3 == 0
                                  ? defs_mode(defs, FIRST_MODE)
                                  : &defs->modes.items[(int)(runs - runs / 3) % defs->modes.count];
        Content *modded =
            mode->mod[0]
                ? content_load(&(ContentSource){"assets", .mode = mode->name}, &scratch->problems)
                : NULL;

        fprintf(stderr, "seed %u, from tick %d\r", (unsigned)runs, ticks - left);
        left -= soak_run(modded ? modded : stock, mode->name, runs,
                         int_min(left, int_min(ticks / 4 + 1, LONGEST_RUN)));
        content_free(modded);
        assert_int_equal(workout_memory(), memory);
    }
    print_message("%d ticks in %u runs\n", ticks, (unsigned)runs);
    if (ticks >= TICKS_TO_SEE_ALL) {
        seen_expect_all(&seen);
    }
    content_free(stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {CASE(channels_and_memory_hold)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
