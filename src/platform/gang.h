/* Shares numbered jobs between the calling thread and helpers on the other cores. */
#ifndef PLATFORM_GANG_H
#define PLATFORM_GANG_H

#include <stdbool.h>

typedef void Job(void *context, int number);

typedef struct Gang Gang;

/* The first has a helper for each other core. The second has all the helpers, however few
 * the cores: it is for a few long jobs, which the system then evens out. */
Gang *gang_new(void);
Gang *gang_new_full(void);
void gang_free(Gang *gang);

/* Does jobs 0 to count - 1, in any order, and returns when all are done. Waking
 * the helpers has its cost, so they sleep on unless the work is `heavy`. */
void gang_run(Gang *gang, Job *job, void *context, int count, bool heavy);

/* The same in two halves: the helpers begin, and the caller joins in when it is free. */
void gang_start(Gang *gang, Job *job, void *context, int count, bool heavy);
void gang_finish(Gang *gang);

#endif
