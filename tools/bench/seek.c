/* seek REPLAY: prints the milliseconds of CPU time that the slowest seek in a replay takes,
 * once it has been played through and so has its keyframes. */
#include <stdio.h>
#include <time.h>

#include "run/replay.h"

/* The tick before each keyframe is the furthest from the keyframe before it. */
static double slowest_seek_ms(Run *run)
{
    clock_t slowest = 0;

    run_keep_whole(run);
    run_seek(run, run->recording.length);
    while (run_tick(run) >= run->keyframes.interval) {
        clock_t start = clock();
        run_seek(run, run_tick(run) / run->keyframes.interval * run->keyframes.interval - 1);
        clock_t taken = clock() - start;
        slowest = taken > slowest ? taken : slowest;
    }
    return (double)slowest * 1000 / CLOCKS_PER_SEC;
}

int main(int argc, char **argv)
{
    Problems problems = {0};

    if (argc != 2) {
        fputs("usage: seek REPLAY\n", stderr);
        return 2;
    }
    Replay *replay = replay_load(argv[1], &(ContentSource){0}, &problems);
    if (!replay) {
        problems_print(&problems);
        return 1;
    }
    printf("%f\n", slowest_seek_ms(replay->run));
    replay_free(replay);
    return 0;
}
