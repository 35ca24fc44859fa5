/* The loop, on a fake clock: its speed, its stalls and its sleep, blocking or called back. */
#include "engine/loop.h"
#include "support/testing.h"

#define TICK_NS (NS_PER_SECOND / 60)

static const int REFRESH_RATES[] = {30, 50, 60, 144, 240};

static int64_t now_ns;

static struct {
    Loop loop;
    /* How the simulated computer behaves. */
    int64_t end_ns, draw_ns, vsync_ns, oversleep_ns, stall_ns;
    int stop_at_tick, slow_at_tick;
    /* What happened on it. */
    int ticks, frames, burst, longest_burst, backward_frames;
    int64_t slept_ns, shown;
} machine;

static int64_t read_clock(void)
{
    return now_ns;
}

static void sleep_until(int64_t deadline_ns)
{
    if (deadline_ns > now_ns) {
        machine.slept_ns += deadline_ns - now_ns;
        now_ns = deadline_ns + machine.oversleep_ns;
    }
}

static const Clock CLOCK = {read_clock, sleep_until};

static void take_events(void *context)
{
    assert_true(loop_is_running(context));
    loop_start(context, &CLOCK, NULL); /* It is running already, so this does nothing. */
    machine.burst = 0;
    now_ns += machine.frames == 10 ? machine.stall_ns : 0;
    if (now_ns >= machine.end_ns) {
        loop_stop(context);
    }
}

static void tick(void *context)
{
    machine.longest_burst = int_max(machine.longest_burst, ++machine.burst);
    if (++machine.ticks == machine.stop_at_tick) {
        loop_stop(context);
    }
    if (machine.ticks == machine.slow_at_tick) {
        loop_set_wait(context, 100 * NS_PER_MS);
    }
}

static void draw(void *context, Fixed blend)
{
    int64_t shown = (int64_t)machine.ticks * FIXED_ONE + blend;

    assert_in_range(blend, 0, FIXED_ONE);
    machine.backward_frames += loop_is_running(context) && shown <= machine.shown;
    machine.shown = shown;
    machine.frames++;
    now_ns += machine.draw_ns;
    if (machine.vsync_ns > 0) {
        now_ns += machine.vsync_ns - now_ns % machine.vsync_ns;
    }
}

/* At 60 ticks a second if there is a refresh rate; otherwise as the article has it. */
static void prepare(int seconds, int refresh_rate)
{
    memset(&machine, 0, sizeof machine);
    now_ns = 0;
    machine.end_ns = seconds * NS_PER_SECOND;
    loop_init(&machine.loop);
    if (refresh_rate > 0) {
        loop_set_wait(&machine.loop, TICK_NS);
        machine.loop.frame_ns = NS_PER_SECOND / refresh_rate;
    }
}

static void run(void)
{
    assert_false(loop_is_running(&machine.loop));
    loop_start(&machine.loop, &CLOCK, &(LoopHooks){&machine.loop, take_events, tick, draw});
    assert_false(loop_is_running(&machine.loop));
}

/* As a browser would: one call at each refresh, with a clock that cannot sleep. */
static void run_by_callback(int refresh_rate)
{
    const Clock clock = {read_clock};
    const LoopHooks hooks = {&machine.loop, take_events, tick, draw};
    int64_t refresh_ns = NS_PER_SECOND / refresh_rate;
    int frames = machine.frames;

    loop_begin(&machine.loop, &clock);
    while (loop_frame(&machine.loop, &clock, &hooks)) {
        assert_int_equal(machine.frames, ++frames);
        now_ns += refresh_ns - now_ns % refresh_ns;
    }
}

TEST(the_wait_is_40_ms_with_a_frame_after_each_tick)
{
    prepare(10, 0);
    run();
    assert_int_equal(machine.ticks, 250);
    assert_int_equal(machine.longest_burst, 1);
    assert_int_equal(machine.shown % FIXED_ONE, 0);
}

TEST(ten_minutes_have_the_same_ticks_on_any_screen_though_every_sleep_is_late)
{
    for (int i = 0; i < 2 * COUNT_OF(REFRESH_RATES); i++) {
        int rate = REFRESH_RATES[i / 2];
        prepare(600, rate);
        machine.draw_ns = NS_PER_MS;
        machine.oversleep_ns = NS_PER_MS / 3;
        machine.vsync_ns = i % 2 ? machine.loop.frame_ns : 0;
        run();
        assert_in_range(machine.ticks, 36000 - 2, 36000 + 1);
        assert_in_range(machine.frames, 600 * rate, 600 * rate + 2);
        assert_int_equal(machine.backward_frames, 0);
    }
}

TEST(it_sleeps_when_showing_a_frame_does_not)
{
    for (int i = 0; i < COUNT_OF(REFRESH_RATES); i++) {
        prepare(10, REFRESH_RATES[i]);
        machine.draw_ns = NS_PER_MS / 100;
        run();
        assert_true(machine.slept_ns > machine.end_ns * 99 / 100);
    }
}

TEST(slow_drawing_costs_frames_and_no_ticks)
{
    prepare(60, 60);
    machine.draw_ns = 45 * NS_PER_MS;
    run();
    assert_in_range(machine.ticks, 3600 - 3, 3600 + 1);
    assert_in_range(machine.frames, 1300, 1340);
}

TEST(a_stall_is_not_followed_by_a_rush)
{
    prepare(10, 60);
    machine.stall_ns = 5 * NS_PER_SECOND;
    run();
    assert_in_range(machine.longest_burst, 2, LOOP_CATCH_UP_TICKS + 2);
    assert_in_range(machine.ticks, 300, 300 + LOOP_CATCH_UP_TICKS + 2);
}

TEST(stop_ends_even_a_catch_up_and_start_goes_on_afresh)
{
    prepare(10, 60);
    machine.stall_ns = NS_PER_SECOND;
    machine.stop_at_tick = 12;
    run();
    assert_int_equal(machine.ticks, 12);

    now_ns = machine.end_ns - NS_PER_SECOND;
    run();
    assert_in_range(machine.ticks, 12 + 60, 12 + 61);
}

TEST(a_new_wait_holds_from_the_next_tick)
{
    prepare(10, 0);
    machine.slow_at_tick = 26; /* At one second. */
    run();
    assert_int_equal(machine.ticks, 25 + 90);

    loop_set_wait(&machine.loop, 0);
    assert_true(machine.loop.wait_ns > 0);
}

TEST(a_callback_gets_the_same_ticks_and_frames_as_the_blocking_loop)
{
    for (int i = 0; i < 2 * COUNT_OF(REFRESH_RATES); i++) {
        int rate = REFRESH_RATES[i / 2];
        int64_t stall_ns = i % 2 ? 300 * (NS_PER_SECOND / rate) : 0;

        prepare(60, rate);
        machine.stall_ns = stall_ns;
        run();
        int ticks = machine.ticks;
        int frames = machine.frames;
        int64_t shown = machine.shown;

        prepare(60, rate);
        machine.stall_ns = stall_ns;
        run_by_callback(rate);
        assert_true(ticks >= 3000);
        assert_int_equal(machine.ticks, ticks);
        assert_int_equal(machine.frames, frames);
        assert_int_equal(machine.shown, shown);
    }
}

TEST(a_callback_that_comes_more_often_than_expected_adds_no_ticks)
{
    prepare(10, 60);
    run_by_callback(240);
    assert_in_range(machine.ticks, 600, 601);
    assert_int_equal(machine.backward_frames, 0);
    assert_in_range(machine.loop.next_frame_ns, now_ns, now_ns + machine.loop.frame_ns);
}

TEST(a_stopped_loop_has_no_frames_and_any_hook_may_be_null)
{
    prepare(10, 60);
    assert_false(loop_frame(&machine.loop, &CLOCK, &(LoopHooks){NULL, take_events, tick, draw}));
    assert_int_equal(machine.frames, 0);

    loop_begin(&machine.loop, &CLOCK);
    assert_true(loop_frame(&machine.loop, &CLOCK, &(LoopHooks){0}));
    assert_int_equal(machine.loop.next_tick_ns, TICK_NS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(the_wait_is_40_ms_with_a_frame_after_each_tick),
        CASE(ten_minutes_have_the_same_ticks_on_any_screen_though_every_sleep_is_late),
        CASE(it_sleeps_when_showing_a_frame_does_not),
        CASE(slow_drawing_costs_frames_and_no_ticks),
        CASE(a_stall_is_not_followed_by_a_rush),
        CASE(stop_ends_even_a_catch_up_and_start_goes_on_afresh),
        CASE(a_new_wait_holds_from_the_next_tick),
        CASE(a_callback_gets_the_same_ticks_and_frames_as_the_blocking_loop),
        CASE(a_callback_that_comes_more_often_than_expected_adds_no_ticks),
        CASE(a_stopped_loop_has_no_frames_and_any_hook_may_be_null),
    };
    return cmocka_run_group_tests_name("loop", tests, NULL, NULL);
}
