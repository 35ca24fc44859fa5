/* The vector loops give what plain arithmetic does, at every length. */
#include "fixture.h"

#include "base/random.h"
#include "platform/rows.h"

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

static Pixel laid_over(Pixel below, Pixel above)
{
    Pixel shaded = 0;

    for (int shift = 0; shift < 32; shift += 8) {
        shaded |= (below >> shift & 0xff) * (256 - (above >> 24)) / 256 << shift;
    }
    return above + shaded;
}

static void blending_covers_its_pixels_and_no_others(void **state)
{
    Random random = {1};

    (void)state;
    for (int count = 0; count < LONGEST; count++) {
        Pixel source[LONGEST];
        Pixel row[LONGEST];
        Pixel expected[LONGEST];

        for (int i = 0; i < LONGEST; i++) {
            source[i] = pixel_premultiply(random_next(&random));
            row[i] = random_next(&random);
            expected[i] = i >= 1 && i <= count ? laid_over(row[i], source[i]) : row[i];
        }
        row_blend(row + 1, source + 1, count, PIXEL_WHITE);
        assert_memory_equal(row, expected, sizeof row);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(premultiplying_a_row_is_as_exact_as_one_pixel),
        cmocka_unit_test(blending_covers_its_pixels_and_no_others),
    };
    return cmocka_run_group_tests_name("rows", tests, NULL, NULL);
}
