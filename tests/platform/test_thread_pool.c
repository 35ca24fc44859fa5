/* Sharing jobs between threads. */
#include "fixture.h"

#include "platform/thread_pool.h"

enum { MOST_JOBS = 40 };

static void count_job(void *context, int number)
{
    ((int *)context)[number]++;
}

static void each_job_is_done_once_by_the_time_a_run_returns(void **state)
{
    ThreadPool *pool = thread_pool_new();

    (void)state;
    for (int run = 0; run < 2000; run++) {
        int counts[MOST_JOBS] = {0};

        thread_pool_run(pool, count_job, counts, run % MOST_JOBS, run % 3 != 0);
        for (int i = 0; i < MOST_JOBS; i++) {
            assert_int_equal(counts[i], i < run % MOST_JOBS);
        }
    }
    thread_pool_free(pool);
}

typedef struct {
    SDL_sem *begun[2];
    bool met[2];
} Meeting;

/* Each of two jobs waits for the other to begin, which one thread cannot bring about. */
static void meet(void *context, int number)
{
    enum { PATIENCE_MS = 30000 };
    Meeting *meeting = context;

    SDL_SemPost(meeting->begun[number]);
    meeting->met[number] = SDL_SemWaitTimeout(meeting->begun[!number], PATIENCE_MS) == 0;
}

static void heavy_jobs_run_side_by_side(void **state)
{
    (void)state;
    if (SDL_GetCPUCount() < 2) {
        skip();
    }
    Meeting meeting = {{SDL_CreateSemaphore(0), SDL_CreateSemaphore(0)}};
    ThreadPool *pool = thread_pool_new();

    thread_pool_run(pool, meet, &meeting, 2, true);
    assert_true(meeting.met[0] && meeting.met[1]);
    thread_pool_free(pool);
    SDL_DestroySemaphore(meeting.begun[0]);
    SDL_DestroySemaphore(meeting.begun[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_job_is_done_once_by_the_time_a_run_returns),
        cmocka_unit_test(heavy_jobs_run_side_by_side),
    };
    return cmocka_run_group_tests_name("pool", tests, NULL, NULL);
}
