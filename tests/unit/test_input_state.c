/* The engine's held keys, mouse buttons and pad controls. */
#include "engine/input.h"
#include "support/testing.h"

static EngineInput input;
static const Tick TICK = {.input = &input};

static void begin(void)
{
    input = (EngineInput){0};
}

static void set_key(int key, Fixed value)
{
    engine_input_add(&input, (Event){EVENT_KEY, .code = key, .value = value});
}

static void assert_state(ControlState state, bool held, bool pressed)
{
    assert_int_equal(state.held, held);
    assert_int_equal(state.pressed, pressed);
}

TEST(a_key_is_pressed_for_one_tick_and_held_until_it_is_released)
{
    begin();
    set_key(KEY_W, FIXED_ONE);
    assert_state(tick_key(&TICK, KEY_W), true, true);
    assert_state(tick_key(&TICK, KEY_S), false, false);
    engine_input_end_tick(&input);
    assert_state(tick_key(&TICK, KEY_W), true, false);
    set_key(KEY_W, 0);
    assert_state(tick_key(&TICK, KEY_W), false, false);
}

TEST(a_tap_between_two_ticks_counts_for_one)
{
    begin();
    set_key(KEY_W, FIXED_ONE);
    set_key(KEY_W, 0);
    assert_state(tick_key(&TICK, KEY_W), true, true);
    engine_input_end_tick(&input);
    assert_state(tick_key(&TICK, KEY_W), false, false);
}

TEST(a_stick_is_held_from_half_way_until_its_pad_is_lost)
{
    begin();
    engine_input_add(&input, (Event){EVENT_PAD, 0, PAD_A, FIXED_ONE});
    engine_input_add(&input, (Event){EVENT_PAD, 1, PAD_STICK_UP, FIXED_ONE / 4});
    assert_state(tick_pad(&TICK, 1, PAD_STICK_UP), false, false);
    assert_int_equal(tick_pad(&TICK, 1, PAD_STICK_UP).value, FIXED_ONE / 4);
    engine_input_add(&input, (Event){EVENT_PAD, 1, PAD_STICK_UP, FIXED_ONE / 2});
    assert_state(tick_pad(&TICK, 1, PAD_STICK_UP), true, true);
    engine_input_end_tick(&input);
    engine_input_add(&input, (Event){EVENT_PAD, 1, PAD_STICK_UP, FIXED_ONE});
    assert_state(tick_pad(&TICK, 1, PAD_STICK_UP), true, false);

    engine_input_add(&input, (Event){EVENT_PAD_LOST, 1});
    assert_state(tick_pad(&TICK, 1, PAD_STICK_UP), false, false);
    assert_state(tick_pad(&TICK, 0, PAD_A), true, false);
}

TEST(losing_the_focus_releases_the_keys_and_the_mouse)
{
    begin();
    set_key(KEY_A, FIXED_ONE);
    engine_input_add(&input, (Event){EVENT_MOUSE_BUTTON, 0, MOUSE_RIGHT, FIXED_ONE, vec_at(3, 4)});
    assert_int_equal(tick_pointer(&TICK).y, FIXED(4));
    engine_input_add(&input, (Event){EVENT_MOUSE_MOVE, .at = vec_at(5, 6)});
    engine_input_end_tick(&input);
    assert_state(tick_mouse(&TICK, MOUSE_RIGHT), true, false);

    engine_input_add(&input, (Event){EVENT_FOCUS_LOST});
    assert_false(tick_key(&TICK, KEY_A).held);
    assert_false(tick_mouse(&TICK, MOUSE_RIGHT).held);
    assert_int_equal(tick_pointer(&TICK).x, FIXED(5));
}

TEST(unknown_controls_and_a_tick_without_input_hold_nothing)
{
    static const int WRONG[] = {-1, KEY_COUNT, INT32_MAX, INT32_MIN};
    static const EngineInput UNTOUCHED = {0};

    begin();
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        set_key(WRONG[i], FIXED_ONE);
        engine_input_add(&input, (Event){EVENT_MOUSE_BUTTON, 0, WRONG[i], FIXED_ONE});
        engine_input_add(&input, (Event){EVENT_PAD, 0, WRONG[i], FIXED_ONE});
        engine_input_add(&input, (Event){EVENT_PAD, WRONG[i], PAD_A, FIXED_ONE});
        engine_input_add(&input, (Event){EVENT_PAD_LOST, WRONG[i]});
        assert_false(tick_key(&TICK, WRONG[i]).held || tick_mouse(&TICK, WRONG[i]).held);
        assert_false(tick_pad(&TICK, WRONG[i], PAD_A).held || tick_pad(&TICK, 0, WRONG[i]).held);
    }
    assert_memory_equal(&input, &UNTOUCHED, sizeof input);
    assert_false(tick_key(&(Tick){0}, KEY_W).held);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_key_is_pressed_for_one_tick_and_held_until_it_is_released),
        CASE(a_tap_between_two_ticks_counts_for_one),
        CASE(a_stick_is_held_from_half_way_until_its_pad_is_lost),
        CASE(losing_the_focus_releases_the_keys_and_the_mouse),
        CASE(unknown_controls_and_a_tick_without_input_hold_nothing),
    };
    return cmocka_run_group_tests_name("input state", tests, NULL, NULL);
}
