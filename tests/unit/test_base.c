/* Fixed point, angles, random numbers and the hash. */
#include <math.h>

#include "base/angle.h"
#include "base/hash.h"
#include "base/random.h"
#include "support/testing.h"

static const double TURN = 6.283185307179586;

TEST(arithmetic_rounds_toward_zero_on_both_sides)
{
    assert_int_equal(fixed_mul(FIXED(300), FIXED(100)), FIXED(30000));
    assert_int_equal(fixed_mul(3, FIXED_ONE / 2), 1);
    assert_int_equal(fixed_mul(-3, FIXED_ONE / 2), -1);
    assert_int_equal(fixed_ratio(-1, 3), -fixed_ratio(1, 3));
    assert_int_equal(fixed_whole(-FIXED_ONE * 3 / 2), -1);
    assert_int_equal(fixed_lerp(FIXED(10), FIXED(2), FIXED_ONE / 4), FIXED(8));
}

TEST(lengths_are_exact_and_do_not_overflow)
{
    assert_int_equal(vec_length(vec_at(-18000, 24000)), FIXED(30000));
    assert_true(vec_within(vec_at(1, 1), vec_at(4, 5), FIXED(5)));
    assert_false(vec_within(vec_at(1, 1), vec_at(4, 5), FIXED(5) - 1));
    assert_int_equal(vec_limit(vec_at(30, -40), FIXED(5)).y, FIXED(-4));
    assert_int_equal(vec_limit(vec_at(3, 4), FIXED(50)).x, FIXED(3));
}

TEST(every_sine_is_close_and_mirrors_exactly)
{
    for (Angle angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle++) {
        double radians = angle * TURN / ANGLE_TURN;
        assert_true(fabs(angle_sin(angle) - sin(radians) * FIXED_ONE) < 3);
        assert_true(fabs(angle_cos(angle) - cos(radians) * FIXED_ONE) < 3);
        assert_int_equal(angle_sin(-angle), -angle_sin(angle));
        assert_int_equal(angle_cos(-angle), angle_cos(angle));
    }
    assert_int_equal(angle_cos(INT32_MIN), FIXED_ONE);
}

TEST(a_direction_is_within_a_tenth_of_a_degree)
{
    Random random = {1};

    for (int i = 0; i < 100000; i++) {
        Vec v = {random_spread(&random, FIXED(3000))};
        v.y = random_spread(&random, FIXED(3000));
        assert_true(fabs(angle_of(v) * 360.0 / ANGLE_TURN - atan2(v.x, v.y) * 360 / TURN) < 0.1);
    }
    assert_int_equal(angle_of((Vec){0, 0}), ANGLE_DOWN);
    assert_int_equal(angle_toward(vec_at(5, 5), vec_at(9, 5)), ANGLE_RIGHT);
}

TEST(turning_takes_the_short_way)
{
    assert_int_equal(angle_approach(ANGLE_UP - 10, -ANGLE_UP + 90, 30), -ANGLE_UP + 20);
    assert_int_equal(angle_approach(0, -10, 30), -10);
    assert_int_equal(vec_rotate(vec_at(0, 7), ANGLE_RIGHT).x, FIXED(7));
    assert_int_equal(vec_rotate(vec_at(7, 0), ANGLE_RIGHT).y, FIXED(-7));
}

TEST(random_numbers_are_splitmix64)
{
    Random random = {0};

    assert_int_equal(random_next(&random), 0xe220a839);
    assert_int_equal(random_next(&random), 0x6e789e6a);
}

TEST(a_random_range_is_even_and_includes_both_ends)
{
    Random random = {7};
    int counts[5] = {0};

    for (int i = 0; i < 50000; i++) {
        int index = random_spread(&random, 2) + 2;
        assert_in_range(index, 0, 4);
        counts[index]++;
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        assert_in_range(counts[i], 9600, 10400);
    }
}

/* Replays and score tables store these. */
TEST(the_hash_and_the_trigonometry_never_change)
{
    Hash hash = HASH_START;

    assert_int_equal(hash_bytes(HASH_START, "warp", 4), UINT64_C(0x5ef51e64954beff));
    for (Angle angle = 0; angle < ANGLE_TURN; angle++) {
        Vec v = vec_from_angle(angle, FIXED(100));
        hash = hash_number(hash_number(hash, v.x), angle_of(v));
    }
    assert_int_equal(hash, UINT64_C(0xc991ef94f20bf791));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(arithmetic_rounds_toward_zero_on_both_sides),
        CASE(lengths_are_exact_and_do_not_overflow),
        CASE(every_sine_is_close_and_mirrors_exactly),
        CASE(a_direction_is_within_a_tenth_of_a_degree),
        CASE(turning_takes_the_short_way),
        CASE(random_numbers_are_splitmix64),
        CASE(a_random_range_is_even_and_includes_both_ends),
        CASE(the_hash_and_the_trigonometry_never_change),
    };
    return cmocka_run_group_tests_name("base", tests, NULL, NULL);
}
