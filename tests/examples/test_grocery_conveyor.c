/* Plays Grocery conveyor with key and mouse events. */
#include "examples/table.h"

#include "examples/grocery_conveyor/game.h"

enum { TOSS_TICKS = 15, PATIENCE_TICKS = 1000 };

static const char *const NAMES[BAG_COUNT] = {"produce", "dairy", "bakery"};

static int set_up(void **state)
{
    *state = table_new(&SHOP_RULES, shop_set_up, sizeof(Shop));
    return 0;
}

/* Waits until an item can be tossed, and returns it. */
static const Sprite *await_item(Table *table)
{
    const Shop *shop = table->world;

    for (int i = 0; i < PATIENCE_TICKS; i++) {
        FOR_EACH_SPRITE (item, &table->engine, GROCERIES) {
            if (item->kind == RIDING && item->pos.x > 0 && shop->rest_ticks == 0) {
                return item;
            }
        }
        table_run(table, 1);
    }
    fail_msg("no item came");
    return NULL;
}

static int await_product(Table *table)
{
    const Shop *shop = table->world;

    return shop->groceries[engine_slot(&table->engine, await_item(table))].product;
}

/* Presses the key under the bag, going by where the bag is seen to stand. */
static void toss_by_key(Table *table, int bag)
{
    int x = fixed_whole(engine_find(&table->engine, NAMES[bag % BAG_COUNT])->pos.x);

    table_press(table, x < 470 ? KEY_LEFT : x < 750 ? KEY_DOWN : KEY_RIGHT);
    table_run(table, TOSS_TICKS);
}

static void the_belt_waits_for_space(void **state)
{
    Table *table = *state;

    table_press(table, KEY_LEFT);
    table_run(table, PATIENCE_TICKS);
    assert_true(table_shows(table, "Space starts"));
    assert_int_equal(table->engine.magazines[GROCERIES].taken, 0);
    table_press(table, KEY_SPACE);
    assert_false(table_shows(table, "Space starts"));
    assert_int_equal(table->engine.magazines[GROCERIES].taken, 1);
}

static void the_right_bag_scores_and_a_wrong_one_costs_a_life(void **state)
{
    Table *table = *state;
    const Shop *shop = table->world;

    table_press(table, KEY_SPACE);
    toss_by_key(table, await_product(table));
    assert_int_equal(shop->score, 10);
    assert_int_equal(shop->lives, LIVES);
    assert_true(table_heard(table, SOUND_BAGGED));
    assert_false(table_heard(table, SOUND_SPILL));

    toss_by_key(table, await_product(table) + 1);
    assert_int_equal(shop->score, 10);
    assert_int_equal(shop->lives, LIVES - 1);
    assert_true(table_heard(table, SOUND_SPILL));
}

static void the_mouse_alone_can_play(void **state)
{
    Table *table = *state;
    const Shop *shop = table->world;

    table_click(table, vec_at(0, 0));
    await_item(table);
    table_click(table, vec_at(640, 100)); /* On no bag. */
    assert_false(table_heard(table, SOUND_TOSS));
    for (int i = 0; i < 3 * ITEMS_A_LEVEL; i++) { /* Far enough for the bags to move. */
        int bag = await_product(table) % BAG_COUNT;

        table_click(table, engine_find(&table->engine, NAMES[bag])->pos);
        table_run(table, TOSS_TICKS);
    }
    assert_int_equal(shop->bagged, 3 * ITEMS_A_LEVEL);
    assert_int_equal(shop->lives, LIVES);
}

static void levels_bring_speed_new_stock_and_moving_bags(void **state)
{
    static const int PRODUCE_X[] = {330, 330, 610, 890, 330, 610};
    Table *table = *state;
    const Shop *shop = table->world;
    unsigned stocked = 0;

    table_press(table, KEY_SPACE);
    for (int i = 0; i < 6 * ITEMS_A_LEVEL; i++) {
        int level = 1 + i / ITEMS_A_LEVEL;
        int product = await_product(table);

        assert_true(product < 3 * level);
        assert_int_equal(await_item(table)->vel.x, FIXED(5 + 3 * level / 2));
        if (i % ITEMS_A_LEVEL == ITEMS_A_LEVEL - 1) { /* The bags have long settled. */
            Fixed x = engine_find(&table->engine, "produce")->pos.x;
            assert_in_range(fixed_whole(x), PRODUCE_X[level - 1] - 1, PRODUCE_X[level - 1]);
        }
        stocked |= 1U << product;
        toss_by_key(table, product);
    }
    assert_int_equal(shop->score, 10 * ITEMS_A_LEVEL * (1 + 2 + 3 + 4 + 5 + 6));
    assert_int_equal(shop->lives, LIVES);
    assert_true(stocked >> (PRODUCTS - BAG_COUNT) != 0); /* One of the newest came. */
    assert_true(table->engine.magazines[GROCERIES].taken > 4 * (int64_t)GROCERY_CHANNELS);
    assert_int_equal(table->engine.magazines[GROCERIES].refused, 0);
}

static void keys_do_nothing_between_levels(void **state)
{
    Table *table = *state;

    table_press(table, KEY_SPACE);
    table_run(table, 100); /* So that items are waiting when the level ends. */
    for (int i = 0; i < ITEMS_A_LEVEL; i++) {
        toss_by_key(table, await_product(table));
        table_run(table, i < ITEMS_A_LEVEL - 1 ? 14 : 0);
    }
    assert_true(table_shows(table, "Level 2"));
    table->cues.count = 0;
    table_press(table, KEY_LEFT);
    assert_false(table_heard(table, SOUND_TOSS));
}

static void three_items_off_the_end_close_the_shop_until_it_is_reopened(void **state)
{
    Table *table = *state;
    const Shop *shop = table->world;

    table_press(table, KEY_SPACE);
    toss_by_key(table, await_product(table));
    for (int i = 0; i < PATIENCE_TICKS && shop->phase == PLAYING; i++) {
        table_run(table, 1);
    }
    table_press(table, KEY_SPACE); /* Too soon: the score must be seen. */
    table_run(table, REST_TICKS);
    assert_true(table_shows(table, "Closed: 10 points"));
    assert_int_equal(shop->lives, 0);
    FOR_EACH_SPRITE (item, &table->engine, GROCERIES) {
        assert_int_equal(item->kind, RIDING); /* What fell has given its channel back. */
    }

    table_press(table, KEY_SPACE);
    assert_int_equal(shop->score, 0);
    assert_int_equal(shop->best, 10);
    assert_int_equal(shop->lives, LIVES);
    assert_int_equal(magazine_count(&table->engine.magazines[GROCERIES]), 1);
}

#define SHOP_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, table_free)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHOP_TEST(the_belt_waits_for_space),
        SHOP_TEST(the_right_bag_scores_and_a_wrong_one_costs_a_life),
        SHOP_TEST(the_mouse_alone_can_play),
        SHOP_TEST(levels_bring_speed_new_stock_and_moving_bags),
        SHOP_TEST(keys_do_nothing_between_levels),
        SHOP_TEST(three_items_off_the_end_close_the_shop_until_it_is_reopened),
    };
    return cmocka_run_group_tests_name("grocery conveyor", tests, NULL, NULL);
}
