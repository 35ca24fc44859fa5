/* The sprite magazine: it lends out a contiguous range of sprite channels,
 * lowest free first, so that a few channels look like an endless supply.
 *
 * The article keeps two sorted lists, of empty and of busy sprites. One bit a
 * channel says the same: its min(lsEmptySprites) is a scan for the first zero.
 *
 * A magazine is plain data: copy it to snapshot it. It knows channel numbers
 * only; what occupies a channel is the engine's business. */
#ifndef ENGINE_MAGAZINE_H
#define ENGINE_MAGAZINE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    CHANNEL_NONE = 0,   /* #allSpritesCurrentlyInUse. Channels count from 1. */
    CHANNEL_MAX = 16384 /* The highest channel. */
};

/* The value is the number of channels that one take hands out. */
typedef enum { MAGAZINE_SINGLE = 1, MAGAZINE_PAIR = 2 } MagazineMode;

typedef struct {
    int32_t first, final; /* Both inclusive. */
    int32_t mode;         /* A MagazineMode. */
    int32_t count;        /* Channels that are out. */
    int64_t taken;        /* Channels handed out so far. */
    int64_t refused;      /* Takes that found nothing free. */
    int32_t search_from;  /* Nothing below this channel can be taken, so the scan starts here. */
    uint64_t busy[CHANNEL_MAX / 64]; /* Bit n: channel first + n is out. */
} Magazine;

/* `new`: every channel starts free. Returns false if the range is empty, lies
 * outside 1..CHANNEL_MAX, or has an odd length in pair mode. */
bool magazine_init(Magazine *mag, int first, int final, MagazineMode mode);

/* `mStartUsing`: claims the lowest free channel, or returns CHANNEL_NONE. In
 * pair mode it claims the returned channel and the next one, or neither. */
int magazine_take(Magazine *mag);

/* `mStopUsing`: frees one channel. A pair can be taken again once both halves
 * are back. Returns false, changing nothing, if the channel was not out. */
bool magazine_release(Magazine *mag, int channel);

/* `mCount`: the number of channels that are out. */
int magazine_count(const Magazine *mag);

/* `mGetSpritesInUse`: writes the channels that are out, ascending, and returns
 * how many. `channels` needs room for magazine_count() of them. */
int magazine_in_use(const Magazine *mag, int *channels);

/* The number of channels in the range. */
int magazine_size(const Magazine *mag);

/* False for a free channel, and for one outside this magazine's range. */
bool magazine_is_busy(const Magazine *mag, int channel);

#endif
