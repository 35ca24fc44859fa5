/* The game loop: CCAnimeEngine's start, stop, isRunning, setWait and run.
 *
 * The article sleeps for "wait minus elapsed", which drifts. Here each tick has
 * an absolute deadline, and frames have deadlines of their own, so the game's
 * speed depends neither on the screen nor on how long drawing takes.
 *
 * The loop owns no clock: it is given one, so tests can run it on a fake. */
#ifndef ENGINE_LOOP_H
#define ENGINE_LOOP_H

#include "base/fixed.h"

#define NS_PER_MS INT64_C(1000000)
#define NS_PER_SECOND INT64_C(1000000000)

enum {
    LOOP_DEFAULT_WAIT_MS = 40,
    LOOP_CATCH_UP_TICKS = 4 /* After a stall, at most this many extra; the rest is dropped. */
};

typedef struct {
    int64_t (*now_ns)(void);
    void (*sleep_until_ns)(int64_t deadline_ns);
} Clock;

typedef struct {
    void *context; /* Handed to the three below. Any of them may be NULL. */
    void (*take_events)(void *context);
    void (*tick)(void *context);              /* Calls engine_tick. */
    void (*draw)(void *context, Fixed blend); /* Calls engine_draw and shows the result. */
} LoopHooks;

typedef struct {
    bool running;
    int64_t wait_ns;  /* From one tick to the next. */
    int64_t frame_ns; /* From one frame to the next; 0 draws after each tick, unblended. */
    int64_t next_tick_ns, next_frame_ns;
} Loop;

/* Stopped, with the article's 40 ms wait and a frame after each tick. */
void loop_init(Loop *loop);

/* `start` and `run`: returns once a hook has called loop_stop. On a loop that
 * is running already it does nothing. */
void loop_start(Loop *loop, const Clock *clock, const LoopHooks *hooks);

/* The two halves of loop_start, for a host that has a loop of its own, as a browser does: call
 * loop_begin once, then loop_frame for each frame until it returns false.
 *
 * loop_frame takes events, runs the ticks that are due and draws once. It never sleeps, so the
 * clock needs only `now_ns`. Set `frame_ns` to the usual time between calls. On a loop that is
 * stopped it does nothing. */
void loop_begin(Loop *loop, const Clock *clock);
bool loop_frame(Loop *loop, const Clock *clock, const LoopHooks *hooks);

void loop_stop(Loop *loop);
bool loop_is_running(const Loop *loop);

/* `setWait`. Hooks may call it; the tick that is due next moves with it. */
void loop_set_wait(Loop *loop, int64_t wait_ns);

#endif
