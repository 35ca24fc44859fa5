#include "engine/loop.h"

void loop_init(Loop *loop)
{
    *loop = (Loop){.wait_ns = LOOP_DEFAULT_WAIT_MS * NS_PER_MS};
}

/* After a stall, skips all but the last few of the ticks that were missed. */
static void limit_catch_up(Loop *loop, int64_t now_ns)
{
    int64_t allowed_ns = loop->frame_ns + LOOP_CATCH_UP_TICKS * loop->wait_ns;

    if (now_ns - loop->next_tick_ns > allowed_ns) {
        loop->next_tick_ns = now_ns - allowed_ns;
    }
}

static Fixed blend_at(const Loop *loop, int64_t now_ns)
{
    int64_t since_tick_ns = now_ns - (loop->next_tick_ns - loop->wait_ns);

    if (loop->frame_ns == 0 || since_tick_ns >= loop->wait_ns) {
        return FIXED_ONE;
    }
    return since_tick_ns > 0 ? fixed_ratio(since_tick_ns, loop->wait_ns) : 0;
}

static int64_t next_frame_after(const Loop *loop, int64_t now_ns)
{
    if (loop->frame_ns == 0) {
        return loop->next_tick_ns;
    }
    if (now_ns < loop->next_frame_ns) {
        return loop->next_frame_ns; /* This frame was early. */
    }
    /* Missed frames are skipped; later ones keep their original deadlines. */
    int64_t missed = (now_ns - loop->next_frame_ns) / loop->frame_ns;
    return loop->next_frame_ns + (missed + 1) * loop->frame_ns;
}

void loop_begin(Loop *loop, const Clock *clock)
{
    if (!loop->running) {
        loop->running = true;
        loop->next_tick_ns = loop->next_frame_ns = clock->now_ns();
    }
}

bool loop_frame(Loop *loop, const Clock *clock, const LoopHooks *hooks)
{
    if (!loop->running) {
        return false;
    }
    if (hooks->take_events) {
        hooks->take_events(hooks->context); /* events */
    }

    int64_t now_ns = clock->now_ns();
    limit_catch_up(loop, now_ns);
    while (loop->running && loop->next_tick_ns <= now_ns) {
        loop->next_tick_ns += loop->wait_ns;
        if (hooks->tick) {
            hooks->tick(hooks->context); /* think, move */
        }
    }

    if (hooks->draw) {
        hooks->draw(hooks->context, blend_at(loop, now_ns)); /* background, sprites */
    }
    loop->next_frame_ns = next_frame_after(loop, now_ns);
    return loop->running;
}

void loop_start(Loop *loop, const Clock *clock, const LoopHooks *hooks)
{
    if (loop->running) {
        return;
    }
    loop_begin(loop, clock);
    while (loop->running) {
        loop_frame(loop, clock, hooks);
        clock->sleep_until_ns(loop->next_frame_ns);
    }
}

void loop_stop(Loop *loop)
{
    loop->running = false;
}

bool loop_is_running(const Loop *loop)
{
    return loop->running;
}

void loop_set_wait(Loop *loop, int64_t wait_ns)
{
    wait_ns = wait_ns > 0 ? wait_ns : 1;
    loop->next_tick_ns += wait_ns - loop->wait_ns;
    loop->wait_ns = wait_ns;
}
