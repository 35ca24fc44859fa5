/* Plays Paddles with held keys and pads. The game is one file with its own main, so the tests
 * take the place of simple_game_main. */
#include "examples/table.h"

#include "platform/simple_game.h"

enum { PADDLES = 1, BALLS = 2, LEFT = 0, RIGHT = 1, WORLD_ROOM = 256, SECOND = 120 };

static const SimpleGame *paddles;

static int set_up(void **state)
{
    *state = table_new(paddles->rules, paddles->set_up, WORLD_ROOM);
    return 0;
}

static const Sprite *paddle_of(const Table *table, int player)
{
    return &table->engine.sprites[table->engine.magazines[PADDLES].first + player];
}

static const Sprite *ball_of(const Table *table)
{
    return engine_next(&table->engine, BALLS, &(int){0});
}

static void set_key(Table *table, int key, bool down)
{
    table_send(table, (Event){EVENT_KEY, .code = key, .value = down ? FIXED_ONE : 0});
}

/* Holds the key that takes a player's paddle toward a height. */
static void steer(Table *table, int player, Fixed y)
{
    Fixed gap = y - paddle_of(table, player)->pos.y;

    set_key(table, player == LEFT ? KEY_W : KEY_UP, gap < -FIXED(5));
    set_key(table, player == LEFT ? KEY_S : KEY_DOWN, gap > FIXED(5));
}

/* Serves. The winner follows the ball, and the other player keeps away from it. */
static void play_point(Table *table, int winner)
{
    table_press(table, KEY_SPACE);
    for (int i = 0; i < 60 * SECOND && ball_of(table); i++) {
        Fixed y = ball_of(table)->pos.y;
        steer(table, winner, y);
        steer(table, 1 - winner, y < FIXED(300) ? FIXED(600) : 0);
        table_run(table, 1);
    }
    assert_null(ball_of(table));
}

static void both_paddles_move_while_their_keys_are_held_and_stop_at_the_walls(void **state)
{
    Table *table = *state;

    set_key(table, KEY_W, true);
    set_key(table, KEY_DOWN, true);
    table_run(table, 10);
    set_key(table, KEY_W, false);
    table_run(table, SECOND);
    assert_int_equal(paddle_of(table, LEFT)->pos.y, FIXED(300 - 50));
    assert_int_equal(paddle_of(table, RIGHT)->pos.y, FIXED(600 - 12 - 48));
}

static void each_pad_has_its_own_paddle_and_can_serve(void **state)
{
    Table *table = *state;

    table_send(table, (Event){EVENT_PAD, RIGHT, PAD_STICK_UP, FIXED_ONE});
    table_send(table, (Event){EVENT_PAD, LEFT, PAD_STICK_UP, FIXED_ONE / 10}); /* Drift. */
    table_send(table, (Event){EVENT_PAD, RIGHT, PAD_A, FIXED_ONE});
    table_run(table, 10);
    assert_int_equal(paddle_of(table, LEFT)->pos.y, FIXED(300));
    assert_int_equal(paddle_of(table, RIGHT)->pos.y, FIXED(300 - 50));
    assert_non_null(ball_of(table));
}

static void a_long_rally_reaches_top_speed_and_stays_between_the_walls(void **state)
{
    Table *table = *state;

    table_press(table, KEY_SPACE);
    for (int i = 0; i < 60 * SECOND; i++) {
        const Sprite *ball = ball_of(table);
        assert_non_null(ball);
        assert_in_range(ball->pos.y, FIXED(20), FIXED(580));
        steer(table, LEFT, ball->pos.y + FIXED(30));
        steer(table, RIGHT, ball->pos.y - FIXED(30));
        table_run(table, 1);
    }
    table_press(table, KEY_SPACE); /* There is no second ball. */
    assert_int_equal(table->engine.magazines[BALLS].taken, 1);
    assert_int_equal(int_abs(ball_of(table)->vel.x), FIXED(9));
}

static void the_loser_serves_and_seven_points_win(void **state)
{
    Table *table = *state;

    play_point(table, LEFT);
    assert_true(table_shows(table, "Orange to serve"));
    for (int point = 1; point < 7; point++) {
        play_point(table, RIGHT);
        assert_true(table_shows(table, "Blue to serve"));
    }
    play_point(table, RIGHT);
    assert_true(table_shows(table, "Orange wins!"));
    assert_true(table_shows(table, "7"));

    table_press(table, KEY_SPACE);
    assert_false(table_shows(table, "wins"));
    assert_false(table_shows(table, "7"));
}

static void q_quits(void **state)
{
    Table *table = *state;

    table_press(table, KEY_SPACE);
    assert_false(table->quit);
    table_press(table, KEY_Q);
    assert_true(table->quit);
}

#define PADDLES_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, table_free)

int simple_game_main(const SimpleGame *game, int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        PADDLES_TEST(both_paddles_move_while_their_keys_are_held_and_stop_at_the_walls),
        PADDLES_TEST(each_pad_has_its_own_paddle_and_can_serve),
        PADDLES_TEST(a_long_rally_reaches_top_speed_and_stays_between_the_walls),
        PADDLES_TEST(the_loser_serves_and_seven_points_win),
        PADDLES_TEST(q_quits),
    };

    (void)argc;
    (void)argv;
    paddles = game;
    return cmocka_run_group_tests_name("paddles", tests, NULL, NULL);
}
