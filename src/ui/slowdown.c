#include "ui/slowdown.h"

#include "engine/loop.h"

enum {
    MOST_LOST_MS = 200, /* In one frame. */
    LOST_LIMIT_MS = 1500,
    SPEED_PERCENT = 95 /* At this speed or more, lost time is forgotten again. */
};

bool slowdown_note(Slowdown *slowdown, int64_t real_ns, int64_t played_ns)
{
    int64_t lost_ns = real_ns * SPEED_PERCENT / 100 - played_ns;

    slowdown->lost_ns += lost_ns < MOST_LOST_MS * NS_PER_MS ? lost_ns : MOST_LOST_MS * NS_PER_MS;
    slowdown->lost_ns = slowdown->lost_ns > 0 ? slowdown->lost_ns : 0;
    return slowdown->lost_ns > LOST_LIMIT_MS * NS_PER_MS;
}
