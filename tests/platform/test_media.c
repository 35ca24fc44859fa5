/* Which file a name gets as files are saved, broken and removed. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "platform/assets/decode_sound.h"

static const Pixel RED = 0xffff0000;
static const Pixel GREEN = 0xff00ff00;
static const Pixel BLUE = 0xff0000ff;

static void save(Fixture *fixture, const char *path, Pixel colour)
{
    fixture_write_png(fixture, path, 1, 1, &colour);
    fixture_bind(fixture);
}

static Pixel colour_of(Fixture *fixture, ImageId id)
{
    return media_image(fixture->media, id)->levels[0].pixels[0];
}

static void a_mod_wins_until_its_file_vanishes(void **state)
{
    Fixture *fixture = *state;

    save(fixture, "stock/images/a.png", RED);
    assert_int_equal(colour_of(fixture, ID_A), RED);
    save(fixture, "mod/images/A.JPG", GREEN);
    assert_int_equal(colour_of(fixture, ID_A), GREEN);

    remove(fixture_path(fixture, "mod/images/A.JPG"));
    fixture_bind(fixture);
    assert_int_equal(colour_of(fixture, ID_A), RED);
}

static void only_what_changed_is_loaded_again(void **state)
{
    Fixture *fixture = *state;
    Loaded *held = NULL;

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "stock/images/b.png", RED);
    loaded_hold(&held, &media_image(fixture->media, ID_A)->loaded);
    assert_int_equal(colour_of(fixture, ID_B), RED);

    save(fixture, "stock/images/b.png", BLUE);
    assert_int_equal(colour_of(fixture, ID_B), BLUE);
    assert_ptr_equal(media_image(fixture->media, ID_A), held);

    media_bind(fixture->media, &fixture->assets,
               (Names[MEDIA_KINDS]){{(const char *[]){"", "b", "a"}, 3}});
    assert_ptr_equal(media_image(fixture->media, 2), held);
    loaded_hold(&held, NULL);
}

static void a_broken_save_keeps_the_last_good_version_until_mended(void **state)
{
    Fixture *fixture = *state;

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "mod/images/a.png", GREEN);
    assert_int_equal(colour_of(fixture, ID_A), GREEN);

    fixture_cut(fixture, "mod/images/a.png");
    for (int i = 0; i < 2; i++) {
        fixture_bind(fixture);
        media_prepare(fixture->media, NULL, 0);
        assert_one_problem(media_problems(fixture->media), "mod/images/a.png", "cut short");
        assert_int_equal(colour_of(fixture, ID_A), GREEN);
    }
    save(fixture, "mod/images/a.png", BLUE);
    assert_int_equal(colour_of(fixture, ID_A), BLUE);
    assert_int_equal(media_problems(fixture->media)->count, 0);
}

static void a_file_that_was_never_good_gives_way_to_the_one_beneath(void **state)
{
    Fixture *fixture = *state;

    fixture_write(fixture, "mod/images/a.png", "", 0);
    save(fixture, "stock/images/a.png", RED);
    assert_int_equal(colour_of(fixture, ID_A), RED);
    assert_one_problem(media_problems(fixture->media), "mod/images/a.png", "empty");
}

static void a_name_with_no_file_is_a_quiet_placeholder(void **state)
{
    Fixture *fixture = *state;

    fixture_bind(fixture);
    assert_int_equal(colour_of(fixture, 0), 0xffffffff);
    assert_in_range(colour_of(fixture, ID_A) >> 24, 0x80, 0xfe);
    assert_ptr_equal(media_image(fixture->media, 999), media_image(fixture->media, ID_A));
    assert_null(media_sound(fixture->media, ID_A));
    assert_null(media_tune(fixture->media, ID_A).track);
    assert_int_equal(media_problems(fixture->media)->count, 0);
}

static void preparing_loads_the_given_images_and_frees_the_rest(void **state)
{
    Fixture *fixture = *state;
    Loaded *held = NULL;

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "stock/images/b.png", GREEN);
    loaded_hold(&held, &media_image(fixture->media, ID_A)->loaded);

    media_prepare(fixture->media, (ImageId[]){ID_B}, 1);
    media_wait_until_prepared(fixture->media);
    remove(fixture_path(fixture, "stock/images/b.png"));
    assert_int_equal(colour_of(fixture, ID_B), GREEN);
    assert_int_equal(held->users, 1);
    assert_int_equal(colour_of(fixture, ID_A), RED);
    loaded_hold(&held, NULL);
}

static void images_that_load_side_by_side_are_reported_in_order(void **state)
{
    Fixture *fixture = *state;
    const ImageId drawn[] = {ID_C, ID_A, ID_B, ID_A, ID_C, 0, 99};

    fixture_write(fixture, "mod/images/b.png", "b", 1);
    fixture_write(fixture, "mod/images/c.png", "c", 1);
    save(fixture, "stock/images/a.png", RED);
    save(fixture, "stock/images/b.png", GREEN);
    for (int i = 0; i < COUNT_OF(drawn); i++) {
        draw_box(fixture->list, (Box){0, 0, 1, 1}, drawn[i], COLOUR_WHITE);
    }
    media_load_drawn(fixture->media, fixture->list);
    remove(fixture_path(fixture, "stock/images/a.png"));
    remove(fixture_path(fixture, "stock/images/b.png"));

    const Problems *problems = media_problems(fixture->media);
    assert_int_equal(colour_of(fixture, ID_A), RED);
    assert_int_equal(colour_of(fixture, ID_B), GREEN);
    assert_int_equal(problems->errors, 2);
    assert_non_null(strstr(problems->lines[0], "c.png"));
    assert_non_null(strstr(problems->lines[1], "b.png"));
}

static void layers_are_not_played_over_a_track_that_replaced_theirs(void **state)
{
    Fixture *fixture = *state;

    audio_device_open_silent();
    fixture_write_level(fixture, "stock/music/a.wav", 1, 100);
    fixture_write_level(fixture, "stock/music/a_2.wav", 2, 50);
    fixture_write_level(fixture, "mod/music/a_4.wav", 4, 50);
    fixture_bind(fixture);

    Tune tune = media_tune(fixture->media, ID_A);
    assert_int_equal(sound_sample(tune.layers[0], 0).left, 2);
    assert_null(tune.layers[1]);
    assert_int_equal(sound_sample(tune.layers[2], 0).left, 4);

    fixture_write_level(fixture, "mod/music/a.wav", 1, 100);
    fixture_bind(fixture);
    tune = media_tune(fixture->media, ID_A);
    assert_null(tune.layers[0]);
    assert_non_null(tune.layers[2]);
    audio_device_close();
}

static void a_tune_stays_loaded_only_while_it_is_in_use_or_a_mods_that_is_next(void **state)
{
    Fixture *fixture = *state;

    audio_device_open_silent();
    fixture_write_level(fixture, "stock/music/a.wav", 1, 100);
    fixture_write_level(fixture, "mod/music/b.wav", 1, 100);
    fixture_write_ogg(fixture, "mod/music/b_2.ogg", 1);
    fixture_write_level(fixture, "stock/music/c.wav", 1, 100);
    fixture_bind(fixture);
    media_prepare_music(fixture->media, (int32_t[MEDIA_PREPARED_TUNES]){ID_B, ID_C});
    assert_non_null(media_track(fixture->media, ID_A));

    remove(fixture_path(fixture, "stock/music/a.wav"));
    remove(fixture_path(fixture, "mod/music/b.wav"));
    remove(fixture_path(fixture, "mod/music/b_2.ogg"));
    remove(fixture_path(fixture, "stock/music/c.wav"));
    assert_true(media_tune_is_ready(fixture->media, ID_B));
    assert_non_null(media_tune(fixture->media, ID_B).layers[0]);
    assert_null(media_track(fixture->media, ID_A));
    assert_null(media_track(fixture->media, ID_C));
    audio_device_close();
}

static void an_image_that_was_not_prepared_is_freed_once_out_of_sight(void **state)
{
    Fixture *fixture = *state;
    Loaded *held[ID_C + 1] = {0};

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "stock/images/b.png", GREEN);
    save(fixture, "stock/images/c.png", BLUE);
    media_prepare(fixture->media, (ImageId[]){ID_A}, 1);
    draw_box(fixture->list, (Box){0, 0, 1, 1}, ID_B, COLOUR_WHITE);
    for (ImageId id = ID_A; id <= ID_C; id++) {
        loaded_hold(&held[id], &media_image(fixture->media, id)->loaded);
    }
    for (int frame = 0; frame < 100; frame++) {
        media_fit_images(fixture->media, fixture->list, (ImageSize){PICTURE_WIDTH, PICTURE_HEIGHT});
    }
    for (ImageId id = ID_A; id <= ID_C; id++) {
        assert_int_equal(held[id]->users, id == ID_C ? 1 : 2);
        loaded_hold(&held[id], NULL);
    }
}

static void checking_reports_every_broken_file_from_a_root_upward(void **state)
{
    Fixture *fixture = *state;

    SDL_setenv("SDL_AUDIODRIVER", "no such driver", true);
    fixture_write(fixture, "stock/images/a.png", "words", 5);
    fixture_write(fixture, "mod/data/a.yaml", "words", 5);
    fixture_write_level(fixture, "mod/sounds/good.wav", 1, 100);
    fixture_write_level(fixture, "mod/music/unused.wav", 1, 100);
    fixture_cut(fixture, "mod/music/unused.wav");
    fixture_bind(fixture);

    media_check(&fixture->assets, 2, &fixture->problems);
    assert_int_equal(fixture->problems.count, 0);
    media_check(&fixture->assets, 1, &fixture->problems);
    assert_one_problem(&fixture->problems, "unused.wav", "cut short");
    media_check(&fixture->assets, 0, &fixture->problems);
    assert_int_equal(fixture->problems.count, 2);
    assert_false(audio_device_is_open());
}

static void save_square(Fixture *fixture, const char *path, int side)
{
    fixture_write_png(fixture, path, side, side,
                      arena_alloc(&fixture->arena, (size_t)side * (size_t)side, sizeof(Pixel)));
}

static int width_of(Fixture *fixture, ImageId id)
{
    return media_image(fixture->media, id)->levels[0].width;
}

static void an_image_is_kept_as_large_as_it_is_drawn_in_the_window(void **state)
{
    Fixture *fixture = *state;
    const ImageSize picture = {PICTURE_WIDTH, PICTURE_HEIGHT};

    save_square(fixture, "stock/images/a.png", 512);
    save_square(fixture, "stock/images/font.png", 512);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {30, 30}, [ID_FONT] = {30, 30}};
    fixture_bind(fixture);
    media_fit_images(fixture->media, fixture->list, picture);
    assert_int_equal(width_of(fixture, ID_A), 32);
    assert_int_equal(width_of(fixture, ID_FONT), 512);

    Hash small = media_image(fixture->media, ID_A)->loaded.version;
    media_fit_images(fixture->media, fixture->list, (ImageSize){3840, 2160});
    assert_int_equal(width_of(fixture, ID_A), 128);
    assert_int_not_equal(media_image(fixture->media, ID_A)->loaded.version, small);

    /* Two frames side by side, drawn larger than the hint. */
    draw_quad(fixture->list, (Quad){ID_A, .frames = 2, .size = vec_at(40, 80)});
    media_fit_images(fixture->media, fixture->list, picture);
    assert_int_equal(width_of(fixture, ID_A), 256);

    fixture_bind(fixture);
    assert_int_equal(width_of(fixture, ID_A), 256);
}

static void a_small_window_keeps_small_images_until_a_screenshot(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "stock/images/a.png", 64);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {64, 64}};
    fixture_bind(fixture);
    media_fit_images(fixture->media, fixture->list, (ImageSize){640, 360});
    assert_int_equal(width_of(fixture, ID_A), 32);
    media_screenshot(fixture->media, fixture->list, fixture_path(fixture, "shot.png"),
                     &fixture->problems);
    assert_int_equal(width_of(fixture, ID_A), 64);
}

static void a_large_image_is_shrunk_to_its_drawn_size_until_it_outgrows_that(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "stock/images/a.png", 600);
    save_square(fixture, "stock/images/font.png", 2400);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {640, 640}};
    fixture_bind(fixture);
    media_fit_images(fixture->media, fixture->list, (ImageSize){640, 360});
    assert_int_equal(width_of(fixture, ID_A), 320);
    assert_int_equal(width_of(fixture, ID_FONT), 2400);
    media_fit_images(fixture->media, fixture->list, (ImageSize){704, 396});
    assert_int_equal(width_of(fixture, ID_A), 320);
    media_fit_images(fixture->media, fixture->list, (ImageSize){800, 450});
    assert_int_equal(width_of(fixture, ID_A), 600);
}

static void an_image_is_shrunk_only_along_a_side_that_is_too_long(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "stock/images/a.png", 601);
    save_square(fixture, "stock/images/b.png", 601);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {500, 700}, [ID_B] = {300, 300}};
    fixture_bind(fixture);
    const Image *image = media_image(fixture->media, ID_A);

    assert_int_equal(image->levels[0].width, 500);
    assert_int_equal(image->levels[0].height, 601);
    assert_false(media_image(fixture->media, ID_B)->shrunk);
    media_fit_images(fixture->media, fixture->list, (ImageSize){PICTURE_WIDTH, PICTURE_HEIGHT});
    assert_int_equal(width_of(fixture, ID_A), 500);
}

static void a_prepared_image_follows_the_window_and_a_new_save(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "stock/images/a.png", 63);
    save(fixture, "stock/images/b.png", RED);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {7, 7}};
    fixture_bind(fixture);
    media_prepare(fixture->media, (ImageId[]){ID_A, ID_B}, 2);
    media_wait_until_prepared(fixture->media);
    media_fit_images(fixture->media, fixture->list, (ImageSize){2560, 1440});
    assert_int_equal(width_of(fixture, ID_A), 16);

    save(fixture, "stock/images/b.png", GREEN);
    assert_int_equal(colour_of(fixture, ID_B), GREEN);
}

static void a_broken_prepared_image_is_reported_at_once_if_it_is_a_mods(void **state)
{
    Fixture *fixture = *state;

    fixture_write(fixture, "stock/images/a.png", "a", 1);
    fixture_write(fixture, "mod/images/b.png", "b", 1);
    fixture_bind(fixture);
    media_prepare(fixture->media, (ImageId[]){ID_A, ID_B, 0, 99}, 4);
    assert_one_problem(media_problems(fixture->media), "b.png", "not a PNG");
    media_wait_until_prepared(fixture->media);
    media_image(fixture->media, ID_A);
    assert_int_equal(media_problems(fixture->media)->errors, 2);
}

/* Each call meets the other thread at whatever point that has reached. */
static void preparing_using_and_binding_in_any_order_gives_the_right_images(void **state)
{
    Fixture *fixture = *state;
    const Pixel colours[] = {[ID_A] = RED, [ID_B] = GREEN, [ID_C] = BLUE};
    Random random = {1};

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "stock/images/b.png", GREEN);
    save(fixture, "stock/images/c.png", BLUE);
    for (int i = 0; i < 2000; i++) {
        ImageId ids[2];

        ids[0] = random_between(&random, ID_A, ID_C);
        ids[1] = random_between(&random, ID_A, ID_C);
        media_prepare(fixture->media, ids, random_between(&random, 0, 2));
        if (i % 3 == 0) {
            assert_int_equal(colour_of(fixture, ids[1]), colours[ids[1]]);
        } else if (i % 50 == 1) {
            fixture_bind(fixture);
        }
    }
}

static void a_broken_save_keeps_the_small_image_when_the_window_grows(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "stock/images/a.png", 64);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {8, 8}};
    fixture_bind(fixture);
    assert_int_equal(width_of(fixture, ID_A), 8);

    fixture_cut(fixture, "stock/images/a.png");
    media_fit_images(fixture->media, fixture->list, (ImageSize){3840, 2160});
    assert_int_equal(width_of(fixture, ID_A), 8);
    assert_one_problem(media_problems(fixture->media), "a.png", "cut short");
}

/* Ten minutes are 101 MiB once decoded. */
static void save_long_layers(Fixture *fixture, int count)
{
    for (int i = 0; i < count; i++) {
        fixture_write_flac(fixture,
                           arena_format(&fixture->arena, "mod/music/%c_%d.flac",
                                        'a' + i / MUSIC_LAYERS, 2 + i % MUSIC_LAYERS),
                           LAYER_SECONDS_LIMIT, true);
    }
    fixture_bind(fixture);
}

static void a_mod_over_the_memory_limit_is_named_and_left_out(void **state)
{
    Fixture *fixture = *state;

    save(fixture, "stock/images/a.png", RED);
    save(fixture, "mod/images/a.png", GREEN);
    save_long_layers(fixture, 5);
    assert_int_equal(media_problems(fixture->media)->count, 0);
    assert_int_equal(colour_of(fixture, ID_A), GREEN);

    save_long_layers(fixture, 6);
    assert_one_problem(media_problems(fixture->media), "mod/music/a_2.flac", "limit is 512 MiB");
    assert_int_equal(colour_of(fixture, ID_A), RED);

    remove(fixture_path(fixture, "mod/music/a_2.flac"));
    fixture_bind(fixture);
    assert_int_equal(colour_of(fixture, ID_A), GREEN);
}

/* The layers leave 7 MiB, and the whole image would take 16. */
static void a_large_window_does_not_take_images_over_the_limit(void **state)
{
    Fixture *fixture = *state;

    save_square(fixture, "mod/images/a.png", 2048);
    fixture->drawn_sizes = (ImageSize[ID_FONT + 1]){[ID_A] = {500, 500}};
    save_long_layers(fixture, 5);
    assert_int_equal(width_of(fixture, ID_A), 500);
    media_fit_images(fixture->media, fixture->list, (ImageSize){5120, 2880});
    assert_int_equal(width_of(fixture, ID_A), 1024);
    assert_int_equal(media_problems(fixture->media)->count, 0);
}

static void a_layer_that_is_too_long_is_reported_at_once_and_its_last_version_stays(void **state)
{
    Fixture *fixture = *state;

    audio_device_open_silent();
    fixture_write_level(fixture, "mod/music/a.wav", 1, 100);
    fixture_write_level(fixture, "mod/music/a_2.wav", 1, 50);
    fixture_write_flac(fixture, "mod/music/b_3.flac", LAYER_SECONDS_LIMIT + 1, true);
    fixture_bind(fixture);
    assert_one_problem(media_problems(fixture->media), "b_3.flac", "the limit is 600 seconds");
    assert_int_equal(media_tune(fixture->media, ID_A).layers[0]->length, 50);

    remove(fixture_path(fixture, "mod/music/b_3.flac"));
    fixture_write_flac(fixture, "mod/music/a_2.wav", LAYER_SECONDS_LIMIT + 1, true);
    fixture_bind(fixture);
    assert_one_problem(media_problems(fixture->media), "a_2.wav", "the limit is 600 seconds");
    assert_int_equal(media_tune(fixture->media, ID_A).layers[0]->length, 50);
    audio_device_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_mod_wins_until_its_file_vanishes),
        FIXTURE_TEST(only_what_changed_is_loaded_again),
        FIXTURE_TEST(a_broken_save_keeps_the_last_good_version_until_mended),
        FIXTURE_TEST(a_file_that_was_never_good_gives_way_to_the_one_beneath),
        FIXTURE_TEST(a_name_with_no_file_is_a_quiet_placeholder),
        FIXTURE_TEST(preparing_loads_the_given_images_and_frees_the_rest),
        FIXTURE_TEST(images_that_load_side_by_side_are_reported_in_order),
        FIXTURE_TEST(layers_are_not_played_over_a_track_that_replaced_theirs),
        FIXTURE_TEST(a_tune_stays_loaded_only_while_it_is_in_use_or_a_mods_that_is_next),
        FIXTURE_TEST(an_image_that_was_not_prepared_is_freed_once_out_of_sight),
        FIXTURE_TEST(checking_reports_every_broken_file_from_a_root_upward),
        FIXTURE_TEST(an_image_is_kept_as_large_as_it_is_drawn_in_the_window),
        FIXTURE_TEST(a_small_window_keeps_small_images_until_a_screenshot),
        FIXTURE_TEST(a_large_image_is_shrunk_to_its_drawn_size_until_it_outgrows_that),
        FIXTURE_TEST(an_image_is_shrunk_only_along_a_side_that_is_too_long),
        FIXTURE_TEST(a_prepared_image_follows_the_window_and_a_new_save),
        FIXTURE_TEST(a_broken_prepared_image_is_reported_at_once_if_it_is_a_mods),
        FIXTURE_TEST(preparing_using_and_binding_in_any_order_gives_the_right_images),
        FIXTURE_TEST(a_broken_save_keeps_the_small_image_when_the_window_grows),
        FIXTURE_TEST(a_mod_over_the_memory_limit_is_named_and_left_out),
        FIXTURE_TEST(a_large_window_does_not_take_images_over_the_limit),
        FIXTURE_TEST(a_layer_that_is_too_long_is_reported_at_once_and_its_last_version_stays),
    };
    return cmocka_run_group_tests_name("media", tests, NULL, NULL);
}
