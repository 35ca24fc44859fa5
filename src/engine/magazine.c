#include "engine/magazine.h"

bool magazine_init(Magazine *mag, int first, int final, MagazineMode mode)
{
    if (first < 1 || final < first || final > CHANNEL_MAX || (final - first + 1) % (int)mode != 0) {
        return false;
    }
    *mag = (Magazine){.first = first, .final = final, .mode = (int32_t)mode, .search_from = first};
    return true;
}

bool magazine_is_busy(const Magazine *mag, int channel)
{
    if (channel < mag->first || channel > mag->final) {
        return false;
    }
    unsigned index = (unsigned)(channel - mag->first);
    return (mag->busy[index / 64] >> (index % 64)) & 1;
}

/* Moves a channel from the free ones to the busy ones, or back. */
static void flip(Magazine *mag, int channel)
{
    unsigned index = (unsigned)(channel - mag->first);

    mag->busy[index / 64] ^= UINT64_C(1) << (index % 64);
}

int magazine_take(Magazine *mag)
{
    for (int channel = mag->search_from; channel <= mag->final; channel += mag->mode) {
        int last = channel + mag->mode - 1; /* The same channel, unless it takes pairs. */

        mag->search_from = last + 1;
        if (!magazine_is_busy(mag, channel) && !magazine_is_busy(mag, last)) {
            for (int each = channel; each <= last; each++) {
                flip(mag, each);
            }
            mag->count += mag->mode;
            mag->taken += mag->mode;
            return channel;
        }
    }
    mag->refused++;
    return CHANNEL_NONE;
}

bool magazine_release(Magazine *mag, int channel)
{
    if (!magazine_is_busy(mag, channel)) {
        return false;
    }
    flip(mag, channel);
    mag->count--;
    if (channel < mag->search_from) {
        mag->search_from = channel - (channel - mag->first) % mag->mode; /* A pair's first half. */
    }
    return true;
}

int magazine_count(const Magazine *mag)
{
    return mag->count;
}

int magazine_in_use(const Magazine *mag, int *channels)
{
    int count = 0;

    for (int channel = mag->first; channel <= mag->final; channel++) {
        if (magazine_is_busy(mag, channel)) {
            channels[count++] = channel;
        }
    }
    return count;
}

int magazine_size(const Magazine *mag)
{
    return mag->final - mag->first + 1;
}
