/* magazines CHANNELS: prints the nanoseconds that a take and a release cost with a magazine,
 * with a free list (the limit, but not lowest-first) and with the article's two sorted lists. */
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/random.h"
#include "engine/magazine.h"
#include "io/text.h"

enum { FEWEST_CHANNELS = 8, OPERATIONS = 1 << 18, TRIES = 15 };

typedef struct {
    int count;
    int items[CHANNEL_MAX];
} List;

typedef struct {
    Magazine magazine;
    List empty, in_use;
} Pool;

typedef struct {
    int (*take)(Pool *pool);
    void (*release)(Pool *pool, int channel);
} Design;

static int ours_take(Pool *pool)
{
    return magazine_take(&pool->magazine);
}

static void ours_release(Pool *pool, int channel)
{
    magazine_release(&pool->magazine, channel);
}

static int free_list_take(Pool *pool)
{
    return pool->empty.count > 0 ? pool->empty.items[--pool->empty.count] : CHANNEL_NONE;
}

static void free_list_release(Pool *pool, int channel)
{
    pool->empty.items[pool->empty.count++] = channel;
}

/* Where the channel is in a sorted list, or where it belongs. */
static int place_in(const List *list, int channel)
{
    int low = 0;

    for (int high = list->count; low < high;) {
        int middle = (low + high) / 2;
        if (list->items[middle] < channel) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* `deleteOne` from one list, and `add` to the other. */
static void move_between(List *from, List *to, int channel)
{
    int gap = place_in(from, channel);
    int place = place_in(to, channel);

    memmove(from->items + gap, from->items + gap + 1, (size_t)(--from->count - gap) * sizeof(int));
    memmove(to->items + place + 1, to->items + place, (size_t)(to->count++ - place) * sizeof(int));
    to->items[place] = channel;
}

static int sorted_take(Pool *pool)
{
    if (pool->empty.count == 0) {
        return CHANNEL_NONE;
    }
    int channel = pool->empty.items[0];
    move_between(&pool->empty, &pool->in_use, channel);
    return channel;
}

static void sorted_release(Pool *pool, int channel)
{
    move_between(&pool->in_use, &pool->empty, channel);
}

static const Design DESIGNS[] = {
    {ours_take, ours_release}, {free_list_take, free_list_release}, {sorted_take, sorted_release}};

/* Three quarters of the channels are out. Again and again, one sprite dies and one is born. */
static double measure(const Design *design, int channels)
{
    static Pool pool;
    static int held[CHANNEL_MAX];
    static int victims[OPERATIONS];
    Random random = {1};

    pool = (Pool){.empty.count = channels};
    magazine_init(&pool.magazine, 1, channels, MAGAZINE_SINGLE);
    for (int i = 0; i < channels; i++) {
        pool.empty.items[i] = i + 1;
    }
    for (int i = 0; i < channels * 3 / 4; i++) {
        held[i] = design->take(&pool);
    }
    for (int i = 0; i < OPERATIONS; i++) {
        victims[i] = random_between(&random, 0, channels * 3 / 4 - 1);
    }
    clock_t start = clock();
    for (int i = 0; i < OPERATIONS; i++) {
        int born = design->take(&pool);
        design->release(&pool, held[victims[i]]);
        held[victims[i]] = born;
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC * 1e9 / OPERATIONS;
}

int main(int argc, char **argv)
{
    int64_t channels = 0;
    double mean[COUNT_OF(DESIGNS)] = {0};

    if (argc != 2 || !text_to_whole(argv[1], &channels) || channels < FEWEST_CHANNELS ||
        channels > CHANNEL_MAX) {
        fprintf(stderr, "usage: magazines CHANNELS, from %d to %d\n", FEWEST_CHANNELS, CHANNEL_MAX);
        return 2;
    }
    /* Means, taken in turn, so that a change in the machine's speed falls on all alike. */
    for (int try = 0; try < TRIES; try++) {
        for (int i = 0; i < COUNT_OF(DESIGNS); i++) {
            mean[i] += measure(&DESIGNS[i], (int)channels) / TRIES;
        }
    }
    printf("%f %f %f\n", mean[0], mean[1], mean[2]);
    return 0;
}
