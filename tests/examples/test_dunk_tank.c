/* Plays Dunk tank with mouse events. */
#include "examples/table.h"

#include "examples/dunk_tank/game.h"

static const Vec SKY = {FIXED(600), FIXED(30)};

static int set_up(void **state)
{
    *state = table_new(&FAIR_RULES, fair_set_up, sizeof(Fair));
    return 0;
}

/* Where the target will be when a ball thrown now arrives: a copy of the game is run ahead. */
static Vec foresee_target(const Table *table)
{
    Engine *engine = test_malloc(sizeof *engine);
    Fair fair = *(const Fair *)table->world;
    Cues cues = {0};

    *engine = table->engine;
    for (int i = 0; i < FLIGHT_TICKS; i++) {
        engine_tick(&(Tick){engine, &FAIR_RULES, &fair, &cues});
    }
    Vec at = engine_find(engine, "target")->pos;
    test_free(engine);
    return at;
}

/* Throws this far below the middle of the target, and waits for the ball to arrive. */
static void throw_off_by(Table *table, int pixels)
{
    table_click(table, vec_add(foresee_target(table), vec_at(0, pixels)));
    table_run(table, FLIGHT_TICKS);
}

static void it_waits_for_a_click_which_throws_nothing(void **state)
{
    Table *table = *state;

    table_run(table, 100 * SECOND);
    assert_true(table_shows(table, "Click to start"));
    table_click(table, SKY);
    assert_false(table_shows(table, "Click to start"));
    assert_int_equal(table->engine.magazines[BALLS].taken, 0);
}

static void a_hit_dunks_the_guy_until_he_climbs_back(void **state)
{
    Table *table = *state;
    const Fair *fair = table->world;
    Sprite dry = *engine_find(&table->engine, "guy");

    table_click(table, SKY);
    throw_off_by(table, 60);
    assert_int_equal(fair->score, 10);
    assert_int_equal(fair->ticks_left, 41 * SECOND - FLIGHT_TICKS - 2);

    throw_off_by(table, 0); /* He is in the water already. */
    assert_int_equal(fair->score, 10);
    assert_int_equal(engine_find(&table->engine, "guy")->pos.y, dry.pos.y + FIXED(320));
    assert_int_equal(magazine_count(&table->engine.magazines[DROPS]), 24);
    assert_true(table_heard(table, SOUND_SPLASH));

    table_run(table, DUNK_TICKS);
    const Sprite *guy = engine_find(&table->engine, "guy");
    assert_int_equal(guy->kind, DRY_GUY);
    assert_int_equal(guy->ref.channel, dry.ref.channel);
    assert_int_equal(magazine_count(&table->engine.magazines[DROPS]), 0);
}

static void bullseyes_and_streaks_multiply_and_a_miss_ends_the_streak(void **state)
{
    static const struct {
        int off_by, score;
    } THROWS[] = {{0, 20}, {40, 40}, {15, 100}, {70, 100}, {40, 110}};
    Table *table = *state;
    const Fair *fair = table->world;

    table_click(table, SKY);
    for (int i = 0; i < COUNT_OF(THROWS); i++) { /* The fourth misses: the target has shrunk. */
        throw_off_by(table, THROWS[i].off_by);
        assert_int_equal(fair->score, THROWS[i].score);
        table_run(table, DUNK_TICKS);
    }
}

static void four_channels_make_endless_softballs(void **state)
{
    Table *table = *state;
    const Magazine *balls = &table->engine.magazines[BALLS];

    for (int i = 0; i < 1 + 5; i++) {
        table_click(table, SKY);
    }
    assert_int_equal(balls->taken, 4);
    assert_int_equal(balls->refused, 1);
    for (int i = 0; i < 30 * SECOND; i++) {
        table_click(table, SKY);
    }
    assert_true(balls->taken > 60);
    table_run(table, 3 * SECOND);
    assert_int_equal(magazine_count(balls), 0);
}

static void even_a_perfect_round_gets_harder_and_ends(void **state)
{
    Table *table = *state;
    const Fair *fair = table->world;

    table_click(table, SKY);
    for (int i = 0; i < 100 && fair->phase == PLAYING; i++) {
        throw_off_by(table, 0);
        table_run(table, DUNK_TICKS - FLIGHT_TICKS + 1);
    }
    assert_int_equal(fair->phase, OVER);
    assert_true(fair->dunks > 30);
    assert_int_equal(fair->best, 10 * fair->dunks * (fair->dunks + 1));

    Angle before = fair->swing;
    table_run(table, 1);
    assert_int_equal(angle_wrap(fair->swing - before), 190 + 20 * fair->dunks);
}

static void a_late_throw_neither_scores_nor_restarts(void **state)
{
    Table *table = *state;
    const Fair *fair = table->world;

    table_click(table, SKY);
    throw_off_by(table, 0);
    table_run(table, fair->ticks_left - 2);
    throw_off_by(table, 0);
    table_click(table, SKY);
    assert_true(table_shows(table, "20 points"));
    assert_true(table_heard(table, SOUND_END));

    table_run(table, SECOND);
    table_click(table, SKY);
    assert_int_equal(fair->phase, PLAYING);
    assert_int_equal(fair->score, 0);
    assert_int_equal(fair->best, 20);
}

#define FAIR_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, table_free)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FAIR_TEST(it_waits_for_a_click_which_throws_nothing),
        FAIR_TEST(a_hit_dunks_the_guy_until_he_climbs_back),
        FAIR_TEST(bullseyes_and_streaks_multiply_and_a_miss_ends_the_streak),
        FAIR_TEST(four_channels_make_endless_softballs),
        FAIR_TEST(even_a_perfect_round_gets_harder_and_ends),
        FAIR_TEST(a_late_throw_neither_scores_nor_restarts),
    };
    return cmocka_run_group_tests_name("dunk tank", tests, NULL, NULL);
}
