/* The smallest of games, run through simple_game_main with assets beside this program. */
#include "fixture.h"

#include <getopt.h>
#include <stdlib.h>

#include "engine/input.h"
#include "platform/assets/decode_image.h"
#include "platform/simple_game.h"

static const Pixel ORANGE = 0xffff8000;

typedef struct {
    int ticks, spaces, ticks_held, quit_at;
} World;

/* It presses Space for itself on its first tick. */
static void count_spaces(Tick *tick)
{
    World *world = tick->world;

    if (world->ticks++ == 0) {
        SDL_PushEvent(&(SDL_Event){
            .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = {SDL_SCANCODE_SPACE}}});
    }
    for (Event event; events_next(&tick->engine->events, &event);) {
        world->spaces += event.type == EVENT_KEY && event.code == KEY_SPACE;
    }
    world->ticks_held += tick_key(tick, KEY_SPACE).held;
    tick->quit = world->ticks == world->quit_at;
}

static void draw_ticks(const Frame *frame)
{
    const World *world = frame->world;

    draw_box(frame->list, (Box){0, 0, world->ticks, 1}, ID_A, COLOUR_WHITE);
}

static const Rules RULES = {count_spaces, .draw_background = draw_ticks};

/* `flags` ends with NULL. */
static int run_game(SimpleGame game, const char *const *flags)
{
    char *argv[8] = {"toy"};
    int argc = 1;

    while (*flags) {
        argv[argc++] = (char *)*flags++;
    }
    optind = 1;
    return simple_game_main(&game, argc, argv);
}

static int run(World *world, const char *const *flags)
{
    Names images = {(const char *[]){"", "a"}, 2};

    return run_game((SimpleGame){"test", "toy", {images}, .rules = &RULES, .world = world}, flags);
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
    assert_in_range(world.ticks_held, 2, 7);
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

static void a_hook_can_quit(void **state)
{
    World in_window = {.quit_at = 3};
    World headless = {.quit_at = 3};
    const char *path = fixture_path(*state, "shot.png");

    assert_int_equal(run(&in_window, (const char *[]){"--ticks=20", NULL}), 0);
    assert_int_equal(in_window.ticks, 3);
    assert_int_equal(run(&headless, (const char *[]){"--ticks=20", "--screenshot", path, NULL}), 0);
    assert_int_equal(headless.ticks, 3);
}

static SimpleGame two_scenes;

static void leave_title(Tick *tick)
{
    (void)tick;
    two_scenes.rules = &RULES;
}

static void a_hook_can_swap_the_games_rules(void **state)
{
    char *argv[] = {"toy", "--ticks=3", NULL};
    World world = {0};

    (void)state;
    two_scenes = (SimpleGame){.rules = &(Rules){leave_title}, .world = &world};
    optind = 1;
    assert_int_equal(simple_game_main(&two_scenes, 2, argv), 0);
    assert_int_equal(world.ticks, 2);
}

/* The loop never ticks early, so a slow computer passes this too. */
static void ticks_come_no_faster_than_the_tick_rate(void **state)
{
    static const struct {
        int32_t tick_rate;
        Uint32 least_ms;
    } RATES[] = {{0, 120}, {5, 600}};

    (void)state;
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Uint64 start = SDL_GetPerformanceCounter();
        SimpleGame game = {.tick_rate = RATES[i].tick_rate};

        assert_int_equal(run_game(game, (const char *[]){"--ticks=3", NULL}), 0);
        assert_true((SDL_GetPerformanceCounter() - start) * 1000 / SDL_GetPerformanceFrequency() >=
                    RATES[i].least_ms);
    }
}

static void a_game_chooses_its_pictures_size_within_limits(void **state)
{
    Fixture *fixture = *state;
    const char *flags[] = {"--overlay", "--screenshot", fixture_path(fixture, "shot.png"), NULL};

    assert_int_equal(run_game((SimpleGame){.width = 200, .height = 300}, flags), 0);
    Bitmap shot = decode_bitmap(flags[2], &fixture->problems);
    assert_int_equal(shot.width, 200);
    assert_int_equal(shot.height, 300);
    free(shot.pixels);

    assert_int_equal(run_game((SimpleGame){.width = 4097}, flags), 1);
    assert_int_equal(run_game((SimpleGame){.height = -1}, flags), 1);
    assert_int_equal(run_game((SimpleGame){.tick_rate = 1001}, flags), 1);
}

static void add_a_sprite(Engine *engine, void *world)
{
    (void)world;
    engine_add_magazine(engine, 1, 4, MAGAZINE_SINGLE);
    engine_spawn(engine, 0, 0, vec_at(100, 100));
}

static void a_game_with_no_title_rules_or_assets_runs_with_the_overlay(void **state)
{
    SimpleGame game = {
        .names = {{(const char *[]){[1] = "font"}, 2}}, .font = 1, .set_up = add_a_sprite};

    fixture_remove(*state, fixture_path(*state, "../assets"));
    assert_int_equal(run_game(game, (const char *[]){"--ticks=2", "--overlay", NULL}), 0);
}

static void a_broken_image_fails_a_screenshot(void **state)
{
    Fixture *fixture = *state;
    SimpleGame game = {
        .names = {{(const char *[]){"", "a"}, 2}}, .rules = &RULES, .world = &(World){0}};
    const char *flags[] = {"--ticks=1", "--screenshot", fixture_path(fixture, "shot.png"), NULL};

    fixture_write_png(fixture, "../assets/images/a.png", 1, 1, &ORANGE);
    assert_int_equal(run_game(game, flags), 0);
    fixture_write(fixture, "../assets/images/a.png", "oops", 4);
    assert_int_equal(run_game(game, flags), 1);
}

/* The estimate, by bytes, would be two lines. */
static void count_narrow_lines(const Frame *frame)
{
    TextStyle style = {20, .room = 100, .lines = 9};

    assert_int_equal(draw_text_lines(frame->list, style, "i i i i i i i"), 1);
}

static void text_is_measured_with_the_real_font(void **state)
{
    SimpleGame game = {.rules = &(Rules){.draw_background = count_narrow_lines}};
    const char *path = fixture_path(*state, "shot.png");

    assert_int_equal(run_game(game, (const char *[]){"--ticks=1", NULL}), 0);
    assert_int_equal(run_game(game, (const char *[]){"--screenshot", path, NULL}), 0);
}

/* The last name of each run of numbers, which checks those before it, and a few more. */
static void the_names_of_keys_are_sdls_scancodes(void **state)
{
    static const int PAIRS[][2] = {
        {KEY_A, SDL_SCANCODE_A},
        {KEY_Q, SDL_SCANCODE_Q},
        {KEY_S, SDL_SCANCODE_S},
        {KEY_Z, SDL_SCANCODE_Z},
        {KEY_1, SDL_SCANCODE_1},
        {KEY_0, SDL_SCANCODE_0},
        {KEY_BACKSLASH, SDL_SCANCODE_BACKSLASH},
        {KEY_GRAVE, SDL_SCANCODE_GRAVE},
        {KEY_CAPS_LOCK, SDL_SCANCODE_CAPSLOCK},
        {KEY_PAGE_UP, SDL_SCANCODE_PAGEUP},
        {KEY_PAGE_DOWN, SDL_SCANCODE_PAGEDOWN},
        {KEY_PAD_PLUS, SDL_SCANCODE_KP_PLUS},
        {KEY_PAD_PERIOD, SDL_SCANCODE_KP_PERIOD},
        {KEY_LEFT_SHIFT, SDL_SCANCODE_LSHIFT},
        {KEY_RIGHT_SHIFT, SDL_SCANCODE_RSHIFT},
        {KEY_RIGHT_GUI, SDL_SCANCODE_RGUI},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(PAIRS); i++) {
        assert_int_equal(PAIRS[i][0], PAIRS[i][1]);
    }
}

#define TOY_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOY_TEST(it_runs_in_a_window_and_hears_the_keyboard),
        TOY_TEST(a_screenshot_shows_the_last_tick_and_needs_no_display),
        TOY_TEST(wrong_usage_and_missing_assets_have_their_exit_statuses),
        TOY_TEST(a_hook_can_quit),
        TOY_TEST(a_hook_can_swap_the_games_rules),
        TOY_TEST(ticks_come_no_faster_than_the_tick_rate),
        TOY_TEST(a_game_chooses_its_pictures_size_within_limits),
        TOY_TEST(a_game_with_no_title_rules_or_assets_runs_with_the_overlay),
        TOY_TEST(a_broken_image_fails_a_screenshot),
        TOY_TEST(text_is_measured_with_the_real_font),
        cmocka_unit_test(the_names_of_keys_are_sdls_scancodes),
    };
    return cmocka_run_group_tests_name("simple game", tests, NULL, NULL);
}
