#include "platform/thread_pool.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/fixed.h"
#include "io/arena.h"

enum { MOST_HELPERS = 3 };

struct ThreadPool {
    SDL_Thread *helpers[MOST_HELPERS];
    SDL_cond *called, *finished;

    SDL_mutex *lock; /* Guards what follows. */
    Job *job;
    void *context;
    int count, begun, done;
    bool dismissed;
};

/* Takes jobs until none is left. The lock is held, except while one is done. */
static void work(ThreadPool *pool)
{
    while (pool->begun < pool->count) {
        int number = pool->begun++;

        SDL_UnlockMutex(pool->lock);
        pool->job(pool->context, number);
        SDL_LockMutex(pool->lock);
        if (++pool->done == pool->count) {
            SDL_CondSignal(pool->finished);
        }
    }
}

static int help(void *context)
{
    ThreadPool *pool = context;

    SDL_LockMutex(pool->lock);
    for (work(pool); !pool->dismissed; work(pool)) {
        SDL_CondWait(pool->called, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
    return 0;
}

static ThreadPool *thread_pool_of(int helpers)
{
    ThreadPool *pool = memory_new(1, sizeof *pool);

    pool->called = SDL_CreateCond();
    pool->finished = SDL_CreateCond();
    pool->lock = SDL_CreateMutex();
    for (int i = 0; i < int_min(helpers, MOST_HELPERS); i++) {
        pool->helpers[i] = SDL_CreateThread(help, "helper", pool);
    }
    return pool;
}

ThreadPool *thread_pool_new(void)
{
    return thread_pool_of(SDL_GetCPUCount() - 1);
}

ThreadPool *thread_pool_new_full(void)
{
    return thread_pool_of(MOST_HELPERS);
}

void thread_pool_free(ThreadPool *pool)
{
    SDL_LockMutex(pool->lock);
    pool->dismissed = true;
    SDL_CondBroadcast(pool->called);
    SDL_UnlockMutex(pool->lock);

    for (int i = 0; i < MOST_HELPERS; i++) {
        SDL_WaitThread(pool->helpers[i], NULL);
    }
    SDL_DestroyCond(pool->called);
    SDL_DestroyCond(pool->finished);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}

void thread_pool_start(ThreadPool *pool, Job *job, void *context, int count, bool heavy)
{
    SDL_LockMutex(pool->lock);
    pool->job = job;
    pool->context = context;
    pool->count = count;
    pool->begun = pool->done = 0;
    if (heavy) {
        SDL_CondBroadcast(pool->called);
    }
    SDL_UnlockMutex(pool->lock);
}

void thread_pool_finish(ThreadPool *pool)
{
    SDL_LockMutex(pool->lock);
    work(pool);
    while (pool->done < pool->count) {
        SDL_CondWait(pool->finished, pool->lock);
    }
    SDL_UnlockMutex(pool->lock);
}

void thread_pool_run(ThreadPool *pool, Job *job, void *context, int count, bool heavy)
{
    thread_pool_start(pool, job, context, count, heavy);
    thread_pool_finish(pool);
}
