/* The smallest of games, run through simple_game_main with assets beside this program. */
#include "fixture.h"

#include <getopt.h>
#include <stdlib.h>

#include "platform/assets/decode.h"
#include "platform/simple_game.h"

static const Pixel ORANGE = 0xffff8000;

typedef struct {
    int ticks, spaces;
} World;

/* It presses Space for itself on its first tick. */
static void count_spaces(Tick *tick)
{
    World *world = tick->world;

    if (world->ticks++ == 0) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_SPACE}}});
    }
    for (Event event; events_next(&tick->engine->events, &event);) {
        world->spaces += event.type == EVENT_KEY && event.code == KEY_SPACE;
    }
}

static void draw_ticks(const Frame *frame)
{
    const World *world = frame->world;

    draw_box(frame->list, (Box){0, 0, world->ticks, 1}, ID_A, COLOUR_WHITE);
}

/* `flags` ends with NULL. */
static int run(World *world, const char *const *flags)
{
    static const Rules RULES = {count_spaces, .draw_background = draw_ticks};
    SimpleGame game = {
        "test", "toy", {{(const char *[]){"", "a"}, 2}}, .rules = &RULES, .world = world};
    char *argv[8] = {"toy"};
    int argc = 1;

    while (*flags) {
        argv[argc++] = (char *)*flags++;
    }
    optind = 1;
    return simple_game_main(&game, argc, argv);
}

static int set_up(void **state)
{
    int failed = fixture_set_up(state);

    fixture_write_png(*state, "../assets/toy/images/a.png", 1, 1, &ORANGE);
    return failed;
}

static int tear_down(void **state)
{
    fixture_remove(*state, fixture_path(*state, "../assets"));
    return fixture_tear_down(state);
}

static void it_runs_in_a_window_and_hears_the_keyboard(void **state)
{
    World world = {0};

    (void)state;
    assert_int_equal(run(&world, (const char *[]){"--ticks", "8", NULL}), 0);
    assert_int_equal(world.ticks, 8);
    assert_int_equal(world.spaces, 1);
}

static void a_screenshot_shows_the_last_tick_and_needs_no_display(void **state)
{
    Fixture *fixture = *state;
    const char *path = fixture_path(fixture, "shot.png");

    SDL_setenv("SDL_VIDEODRIVER", "no such driver", true);
    assert_int_equal(run(&(World){0}, (const char *[]){"--ticks=500", "--screenshot", path, NULL}),
                     0);

    Bitmap shot = decode_bitmap(path, &fixture->problems);
    assert_int_equal(shot.pixels[499], ORANGE);
    assert_int_equal(shot.pixels[500], 0xff000000);
    free(shot.pixels);
}

static void wrong_usage_and_missing_assets_have_their_exit_statuses(void **state)
{
    assert_int_equal(run(&(World){0}, (const char *[]){"--ticks", "many", NULL}), 2);
    fixture_remove(*state, fixture_path(*state, "../assets"));
    assert_int_equal(run(&(World){0}, (const char *[]){"--ticks", "1", NULL}), 1);
}

#define TOY_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(it_runs_in_a_window_and_hears_the_keyboard),
        TOY_TEST(a_screenshot_shows_the_last_tick_and_needs_no_display),
        TOY_TEST(wrong_usage_and_missing_assets_have_their_exit_statuses),
    };
    return cmocka_run_group_tests_name("simple game", tests, NULL, NULL);
}
