/* Notices when ticks fall behind real time, which makes a run easier: on a slow machine,
 * or under a mod that is slow to draw. A hitch now and then does not count. */
#ifndef UI_SLOWDOWN_H
#define UI_SLOWDOWN_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one has lost no time. */
typedef struct {
    int64_t lost_ns;
} Slowdown;

/* Notes a frame: the real time since the last, and the game time played since. Returns true
 * once the game has been slow for some seconds. */
bool slowdown_note(Slowdown *slowdown, int64_t real_ns, int64_t played_ns);

#endif
