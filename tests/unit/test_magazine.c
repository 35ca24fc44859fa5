/* The sprite magazine: the article's examples, and a model of its two sorted lists. */
#include "base/random.h"
#include "engine/magazine.h"
#include "support/testing.h"

TEST(lends_the_lowest_free_channel_until_all_are_in_use)
{
    Magazine stars;
    int in_use[5];

    assert_true(magazine_init(&stars, 3, 7, MAGAZINE_SINGLE));
    for (int channel = 3; channel <= 7; channel++) {
        assert_int_equal(magazine_take(&stars), channel);
    }
    assert_int_equal(magazine_take(&stars), CHANNEL_NONE);
    assert_true(magazine_release(&stars, 6));
    assert_true(magazine_release(&stars, 4));
    assert_int_equal(magazine_take(&stars), 4);
    assert_int_equal(magazine_in_use(&stars, in_use), 4);
    assert_memory_equal(in_use, ((int[]){3, 4, 5, 7}), 4 * sizeof(int));
    assert_int_equal(stars.taken, 6);
    assert_int_equal(stars.refused, 1);
}

TEST(halves_of_different_pairs_make_no_pair)
{
    Magazine torpedoes;

    assert_true(magazine_init(&torpedoes, 8, 11, MAGAZINE_PAIR));
    assert_int_equal(magazine_take(&torpedoes), 8);
    assert_int_equal(magazine_take(&torpedoes), 10);
    magazine_release(&torpedoes, 9);
    magazine_release(&torpedoes, 10);
    assert_int_equal(magazine_take(&torpedoes), CHANNEL_NONE);
    magazine_release(&torpedoes, 8);
    assert_int_equal(magazine_take(&torpedoes), 8);
}

TEST(a_double_or_foreign_release_changes_nothing)
{
    static const int WRONG[] = {3, 5, 2, 8, CHANNEL_NONE, -1, INT32_MAX, INT32_MIN};
    Magazine stars;
    Magazine before;

    magazine_init(&stars, 3, 7, MAGAZINE_SINGLE);
    magazine_take(&stars);
    magazine_take(&stars);
    magazine_release(&stars, 3);
    before = stars;
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(magazine_release(&stars, WRONG[i]));
    }
    assert_memory_equal(&stars, &before, sizeof stars);
}

TEST(a_bad_range_is_refused)
{
    Magazine mag;

    assert_false(magazine_init(&mag, 0, 4, MAGAZINE_SINGLE));
    assert_false(magazine_init(&mag, 5, 4, MAGAZINE_SINGLE));
    assert_false(magazine_init(&mag, 1, CHANNEL_MAX + 1, MAGAZINE_SINGLE));
    assert_false(magazine_init(&mag, 3, 7, MAGAZINE_PAIR));
}

/* The article's magazine, as plainly as it can be written. */
typedef struct {
    int items[CHANNEL_MAX], count;
} SortedList;

typedef struct {
    int first, step;
    SortedList empty, in_use;
} Model;

static int place_in(const SortedList *list, int channel)
{
    int place = 0;

    while (place < list->count && list->items[place] < channel) {
        place++;
    }
    return place;
}

static bool move_channel(SortedList *from, SortedList *to, int channel)
{
    int out = place_in(from, channel);
    int in = place_in(to, channel);

    if (out == from->count || from->items[out] != channel) {
        return false;
    }
    memmove(from->items + out, from->items + out + 1, (size_t)(--from->count - out) * sizeof(int));
    memmove(to->items + in + 1, to->items + in, (size_t)(to->count++ - in) * sizeof(int));
    to->items[in] = channel;
    return true;
}

static int model_take(Model *model)
{
    for (int i = 0; i + model->step <= model->empty.count; i++) {
        int channel = model->empty.items[i];
        int last = channel + model->step - 1;
        if ((channel - model->first) % model->step == 0 &&
            model->empty.items[i + model->step - 1] == last) {
            for (int taken = channel; taken <= last; taken++) {
                move_channel(&model->empty, &model->in_use, taken);
            }
            return channel;
        }
    }
    return CHANNEL_NONE;
}

/* Takes and releases at random, in tides that fill the magazine and drain it. */
static void compare_with_model(MagazineMode mode, int first, int size, int operations)
{
    static Model model;
    static int in_use[CHANNEL_MAX];
    Random random = {(uint64_t)size};
    Magazine mag;
    int refusals = 0;

    model = (Model){first, (int)mode, .empty.count = size};
    for (int i = 0; i < size; i++) {
        model.empty.items[i] = first + i;
    }
    assert_true(magazine_init(&mag, first, first + size - 1, mode));
    for (int i = 0; i < operations; i++) {
        bool filling = i / (3 * size + 8) % 2 == 0;
        if (random_between(&random, 0, 9) < (filling ? 8 : 1)) {
            int expected = model_take(&model);
            assert_int_equal(magazine_take(&mag), expected);
            refusals += expected == CHANNEL_NONE;
        } else {
            int channel = random_between(&random, first - 1, first + size);
            assert_int_equal(magazine_release(&mag, channel),
                             move_channel(&model.in_use, &model.empty, channel));
        }
        assert_int_equal(magazine_count(&mag), model.in_use.count);
        if (i % (size / 16 + 1) == 0) {
            assert_int_equal(magazine_in_use(&mag, in_use), model.in_use.count);
            assert_true(memcmp(in_use, model.in_use.items, (size_t)mag.count * sizeof(int)) == 0);
        }
    }
    assert_true(refusals > 0);
    assert_int_equal(mag.refused, refusals);
}

/* The sizes lie on both sides of the 64 channels that one word of `busy` holds. */
static void compare_sizes(MagazineMode mode)
{
    compare_with_model(mode, 1, (int)mode, 50000);
    compare_with_model(mode, 3, 6, 400000);
    compare_with_model(mode, 8, 64, 300000);
    compare_with_model(mode, 101, 130, 300000);
    compare_with_model(mode, CHANNEL_MAX - 4199, 4200, 30000);
}

TEST(single_mode_matches_the_article_for_a_million_operations)
{
    compare_sizes(MAGAZINE_SINGLE);
}

TEST(pair_mode_matches_the_article_for_a_million_operations)
{
    compare_sizes(MAGAZINE_PAIR);
}

TEST(one_magazine_can_lend_every_channel)
{
    Magazine mag;

    magazine_init(&mag, 1, CHANNEL_MAX, MAGAZINE_SINGLE);
    for (int channel = 1; channel <= CHANNEL_MAX; channel++) {
        assert_int_equal(magazine_take(&mag), channel);
    }
    assert_int_equal(magazine_take(&mag), CHANNEL_NONE);
    magazine_release(&mag, CHANNEL_MAX);
    assert_int_equal(magazine_take(&mag), CHANNEL_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(lends_the_lowest_free_channel_until_all_are_in_use),
        CASE(halves_of_different_pairs_make_no_pair),
        CASE(a_double_or_foreign_release_changes_nothing),
        CASE(a_bad_range_is_refused),
        CASE(single_mode_matches_the_article_for_a_million_operations),
        CASE(pair_mode_matches_the_article_for_a_million_operations),
        CASE(one_magazine_can_lend_every_channel),
    };
    return cmocka_run_group_tests_name("magazine", tests, NULL, NULL);
}
