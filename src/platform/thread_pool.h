/* Shares numbered jobs between the calling thread and helpers on the other cores. */
#ifndef PLATFORM_THREAD_POOL_H
#define PLATFORM_THREAD_POOL_H

#include <stdbool.h>

typedef void Job(void *context, int number);

typedef struct ThreadPool ThreadPool;

/* The first has a helper for each other core. The second has all the helpers, however few
 * the cores: it is for a few long jobs, which the system then evens out. */
ThreadPool *thread_pool_new(void);
ThreadPool *thread_pool_new_full(void);
void thread_pool_free(ThreadPool *pool);

/* Does jobs 0 to count - 1, in any order, and returns when all are done. Waking
 * the helpers has its cost, so they sleep on unless the work is `heavy`. */
void thread_pool_run(ThreadPool *pool, Job *job, void *context, int count, bool heavy);

/* The same in two halves: the helpers begin, and the caller joins in when it is free. */
void thread_pool_start(ThreadPool *pool, Job *job, void *context, int count, bool heavy);
void thread_pool_finish(ThreadPool *pool);

#endif
