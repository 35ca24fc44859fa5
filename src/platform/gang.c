#include "platform/gang.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/fixed.h"
#include "io/arena.h"

enum { MOST_HELPERS = 3 };

struct Gang {
    SDL_Thread *helpers[MOST_HELPERS];
    SDL_cond *called, *finished;

    SDL_mutex *lock; /* Guards what follows. */
    Job *job;
    void *context;
    int count, begun, done;
    bool dismissed;
};

/* Takes jobs until none is left. The lock is held, except while one is done. */
static void work(Gang *gang)
{
    while (gang->begun < gang->count) {
        int number = gang->begun++;

        SDL_UnlockMutex(gang->lock);
        gang->job(gang->context, number);
        SDL_LockMutex(gang->lock);
        if (++gang->done == gang->count) {
            SDL_CondSignal(gang->finished);
        }
    }
}

static int help(void *context)
{
    Gang *gang = context;

    SDL_LockMutex(gang->lock);
    for (work(gang); !gang->dismissed; work(gang)) {
        SDL_CondWait(gang->called, gang->lock);
    }
    SDL_UnlockMutex(gang->lock);
    return 0;
}

static Gang *gang_of(int helpers)
{
    Gang *gang = memory_new(1, sizeof *gang);

    gang->called = SDL_CreateCond();
    gang->finished = SDL_CreateCond();
    gang->lock = SDL_CreateMutex();
    for (int i = 0; i < int_min(helpers, MOST_HELPERS); i++) {
        gang->helpers[i] = SDL_CreateThread(help, "helper", gang);
    }
    return gang;
}

Gang *gang_new(void)
{
    return gang_of(SDL_GetCPUCount() - 1);
}

Gang *gang_new_full(void)
{
    return gang_of(MOST_HELPERS);
}

void gang_free(Gang *gang)
{
    SDL_LockMutex(gang->lock);
    gang->dismissed = true;
    SDL_CondBroadcast(gang->called);
    SDL_UnlockMutex(gang->lock);

    for (int i = 0; i < MOST_HELPERS; i++) {
        SDL_WaitThread(gang->helpers[i], NULL);
    }
    SDL_DestroyCond(gang->called);
    SDL_DestroyCond(gang->finished);
    SDL_DestroyMutex(gang->lock);
    free(gang);
}

void gang_start(Gang *gang, Job *job, void *context, int count, bool heavy)
{
    SDL_LockMutex(gang->lock);
    gang->job = job;
    gang->context = context;
    gang->count = count;
    gang->begun = gang->done = 0;
    if (heavy) {
        SDL_CondBroadcast(gang->called);
    }
    SDL_UnlockMutex(gang->lock);
}

void gang_finish(Gang *gang)
{
    SDL_LockMutex(gang->lock);
    work(gang);
    while (gang->done < gang->count) {
        SDL_CondWait(gang->finished, gang->lock);
    }
    SDL_UnlockMutex(gang->lock);
}

void gang_run(Gang *gang, Job *job, void *context, int count, bool heavy)
{
    gang_start(gang, job, context, count, heavy);
    gang_finish(gang);
}
