/* The parts of a film: its PNG frames and its sound. */
#include <stdlib.h>

#include "base/random.h"
#include "fixture.h"
#include "platform/assets/decode_image.h"
#include "platform/audio/soundtrack.h"
#include "platform/video/quick_png.h"

/* Noise, with stretches of any length that repeat the row above. */
static Bitmap patchy_noise(Random *random, int width, int height)
{
    Bitmap bitmap = bitmap_new(width, height);

    for (int i = 0, repeats = 0; i < width * height; i++, repeats--) {
        repeats = repeats < -40 ? random_between(random, 0, 200) : repeats;
        bitmap.pixels[i] =
            repeats > 0 && i >= width ? bitmap.pixels[i - width] : 0xff000000 | random_next(random);
    }
    return bitmap;
}

static void a_quick_png_is_read_back_exactly(void **state)
{
    static const ImageSize SIZES[] = {{1, 1}, {1, 9}, {3, 2}, {300, 200}, {4096, 3}};
    Fixture *fixture = *state;
    Random random = {1};

    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Bitmap bitmap = patchy_noise(&random, SIZES[i].width, SIZES[i].height);
        Bytes png = quick_png_encode(bitmap);

        fixture_write(fixture, "a.png", png.data, png.size);
        Bitmap read = decode_bitmap(fixture_path(fixture, "a.png"), &fixture->problems);
        assert_int_equal(read.width, bitmap.width);
        assert_int_equal(read.height, bitmap.height);
        assert_memory_equal(read.pixels, bitmap.pixels,
                            (size_t)(read.width * read.height) * sizeof(Pixel));
        free(read.pixels);
        free(png.data);
        free(bitmap.pixels);
    }
}

enum { STEP = 700 };

/* The last sample of some steps. */
static int level_after(Soundtrack *soundtrack, MusicState music, int steps)
{
    Sample samples[STEP];

    for (int i = 0; i < steps; i++) {
        soundtrack_mix(soundtrack, music, samples, STEP);
    }
    return samples[STEP - 1].left;
}

static void a_soundtrack_adds_effects_and_layers_to_the_track_that_is_asked_for(void **state)
{
    Fixture *fixture = *state;

    fixture_write_level(fixture, "stock/music/a.wav", 1000, 999);
    fixture_write_level(fixture, "stock/music/a_2.wav", 200, 999);
    fixture_write_level(fixture, "stock/music/b.wav", 3000, 999);
    fixture_write_level(fixture, "stock/sounds/a.wav", 50, STEP);
    fixture_bind(fixture);
    Soundtrack *soundtrack = soundtrack_new(fixture->media);

    assert_int_equal(level_after(soundtrack, (MusicState){ID_A}, 1), 1000);
    soundtrack_play_cues(soundtrack, &(Cues){{{ID_A}}, 1});
    assert_int_equal(level_after(soundtrack, (MusicState){ID_A}, 1), 1050);
    assert_int_equal(level_after(soundtrack, (MusicState){ID_A, 1}, 60), 1200);
    assert_in_range(level_after(soundtrack, (MusicState){ID_B}, 1), 1, 1199);
    assert_int_equal(level_after(soundtrack, (MusicState){ID_B}, 9), 3000);
    assert_int_equal(level_after(soundtrack, (MusicState){0}, 9), 0);
    soundtrack_free(soundtrack);
}

static void skipping_leaves_the_music_where_it_would_be(void **state)
{
    Fixture *fixture = *state;
    Sample ramp[1000];

    for (int i = 0; i < COUNT_OF(ramp); i++) {
        ramp[i] = (Sample){(int16_t)i, (int16_t)i};
    }
    fixture_write_wav(fixture, "stock/music/a.wav", ramp, COUNT_OF(ramp));
    fixture_bind(fixture);
    Soundtrack *soundtrack = soundtrack_new(fixture->media);

    soundtrack_skip(soundtrack, (MusicState){ID_B}, 123);
    soundtrack_skip(soundtrack, (MusicState){ID_A}, 2101);
    assert_int_equal(level_after(soundtrack, (MusicState){ID_A}, 1), 800);
    soundtrack_free(soundtrack);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_quick_png_is_read_back_exactly),
        FIXTURE_TEST(a_soundtrack_adds_effects_and_layers_to_the_track_that_is_asked_for),
        FIXTURE_TEST(skipping_leaves_the_music_where_it_would_be),
    };
    return cmocka_run_group_tests_name("film", tests, NULL, NULL);
}
