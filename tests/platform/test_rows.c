/* The vector loops give what plain arithmetic does, at every length. */
#include "fixture.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "platform/assets/rows.h"

enum { LONGEST = 40 };

static void premultiplying_a_row_is_as_exact_as_one_pixel(void **state)
{
    (void)state;
    for (Pixel alpha = 0; alpha < 256; alpha++) {
        Pixel straight[256];
        Pixel row[256];

        for (Pixel i = 0; i < 256; i++) {
            row[i] = straight[i] = alpha << 24 | i << 16 | (255 - i) << 8 | (i ^ 0x55);
        }
        row_premultiply(row, COUNT_OF(row));
        for (int i = 0; i < COUNT_OF(row); i++) {
            assert_int_equal(row[i], pixel_premultiply(straight[i]));
        }
    }
}

static Pixel laid_over(Pixel below, Pixel above, Pixel tint)
{
    Pixel alpha = (above >> 24) * ((tint >> 24) + 1) / 256;
    Pixel result = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        Pixel sum = (below >> shift & 0xff) * (256 - alpha) / 256 +
                    (above >> shift & 0xff) * ((tint >> shift & 0xff) + 1) / 256;
        result |= (sum > 0xff ? 0xff : sum) << shift;
    }
    return result;
}

static void blending_covers_its_pixels_and_no_others(void **state)
{
    const Pixel tints[] = {PIXEL_WHITE, PIXEL_BLACK, 0x00ff8040, 0xc0a06020};
    Random random = {1};

    (void)state;
    for (int trial = 0; trial < LONGEST * COUNT_OF(tints); trial++) {
        int count = trial % LONGEST;
        Pixel tint = tints[trial / LONGEST];
        Pixel source[LONGEST];
        Pixel row[LONGEST];
        Pixel expected[LONGEST];

        for (int i = 0; i < LONGEST; i++) {
            source[i] = pixel_premultiply(random_next(&random));
            row[i] = random_next(&random);
            expected[i] = i >= 1 && i <= count ? laid_over(row[i], source[i], tint) : row[i];
        }
        row_blend(row + 1, source + 1, count, tint);
        assert_memory_equal(row, expected, sizeof row);
    }
}

static Pixel mixed(Pixel from, Pixel to, Fixed at)
{
    Pixel part = (Pixel)at >> 8 & 0xff;
    Pixel result = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((from >> shift & 0xff) * (256 - part) + (to >> shift & 0xff) * part) / 256
                  << shift;
    }
    return result;
}

static void sampling_mixes_the_four_nearest_pixels_within_the_limits(void **state)
{
    enum { SIDE = 13, TRIALS = 400 };
    Bitmap bitmap = bitmap_new(SIDE, SIDE);
    Random random = {1};

    (void)state;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bitmap.pixels[i] = random_next(&random);
    }
    for (int trial = 0; trial < TRIALS; trial++) {
        SampleLine line = {&bitmap, .low = vec_at(1, 2), .high = vec_at(SIDE - 1, SIDE - 1)};
        Pixel row[LONGEST];

        line.start.x = random_between(&random, 0, FIXED(SIDE));
        line.start.y = random_between(&random, 0, FIXED(SIDE));
        line.step.x = random_between(&random, -FIXED_ONE, FIXED_ONE);
        line.step.y = random_between(&random, -FIXED_ONE, FIXED_ONE);
        row_sample(row, trial % LONGEST, &line);
        for (int i = 0; i < trial % LONGEST; i++) {
            Fixed x = int_clamp(line.start.x + i * line.step.x, line.low.x, line.high.x);
            Fixed y = int_clamp(line.start.y + i * line.step.y, line.low.y, line.high.y);
            const Pixel *at = &bitmap.pixels[fixed_whole(y) * SIDE + fixed_whole(x)];

            assert_int_equal(row[i],
                             mixed(mixed(at[0], at[1], x), mixed(at[SIDE], at[SIDE + 1], x), y));
        }
    }
    free(bitmap.pixels);
}

static Pixel pixel_within(Bitmap bitmap, int x, int y)
{
    return bitmap
        .pixels[int_min(y, bitmap.height - 1) * bitmap.width + int_min(x, bitmap.width - 1)];
}

static Pixel average_of_square(Bitmap bitmap, int x, int y)
{
    Pixel average = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        Pixel sum = 2;
        for (int corner = 0; corner < 4; corner++) {
            sum += pixel_within(bitmap, x + corner % 2, y + corner / 2) >> shift & 0xff;
        }
        average |= sum / 4 << shift;
    }
    return average;
}

static void each_level_of_an_image_averages_the_one_before(void **state)
{
    Random random = {1};

    (void)state;
    for (int width = 1; width < LONGEST; width++) {
        Bitmap bitmap = bitmap_new(width, 1 + width % 7);
        for (int i = 0; i < bitmap.width * bitmap.height; i++) {
            bitmap.pixels[i] = random_next(&random);
        }
        Image *image = image_new(bitmap);
        for (int level = 1; level < image->level_count; level++) {
            Bitmap half = *image_level(image, level);
            for (int i = 0; i < half.width * half.height; i++) {
                assert_int_equal(half.pixels[i],
                                 average_of_square(image->levels[level - 1], i % half.width * 2,
                                                   i / half.width * 2));
            }
        }
        image->loaded.destroy(&image->loaded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(premultiplying_a_row_is_as_exact_as_one_pixel),
        cmocka_unit_test(blending_covers_its_pixels_and_no_others),
        cmocka_unit_test(sampling_mixes_the_four_nearest_pixels_within_the_limits),
        cmocka_unit_test(each_level_of_an_image_averages_the_one_before),
    };
    return cmocka_run_group_tests_name("rows", tests, NULL, NULL);
}
