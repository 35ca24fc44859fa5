#include "engine/magazine.h"

#include "base/fixed.h"

#define BIT(index) (UINT64_C(1) << ((unsigned)(index) % 64))
#define SELDOM(condition) __builtin_expect((condition) != 0, 0)
#define EVEN_BITS UINT64_C(0x5555555555555555)

bool magazine_init(Magazine *mag, int first, int final, MagazineMode mode)
{
    if (first < 1 || final < first || final > CHANNEL_MAX || (final - first + 1) % (int)mode != 0) {
        return false;
    }
    *mag = (Magazine){.first = first, .final = final, .mode = (int32_t)mode};
    return true;
}

/* The bits of one busy word at which a take could start. */
static uint64_t openings(const Magazine *mag, uint64_t busy)
{
    return mag->mode == MAGAZINE_PAIR ? ~(busy | busy >> 1) & EVEN_BITS : ~busy;
}

/* The first busy word that has an opening. It may lie past the range. */
static unsigned first_open_word(const Magazine *mag)
{
    unsigned group = 0;

    while (mag->full[group] == UINT64_MAX) {
        group++;
    }
    return group * 64 + (unsigned)__builtin_ctzll(~mag->full[group]);
}

static inline int take_from(Magazine *mag, unsigned word)
{
    uint64_t open = openings(mag, mag->busy[word]);
    uint64_t lowest = open & -open;
    int channel = mag->first + (int)word * 64 + __builtin_ctzll(open);

    if (channel > mag->final) {
        mag->refused++;
        return CHANNEL_NONE;
    }
    mag->busy[word] |= mag->mode == MAGAZINE_PAIR ? lowest | lowest << 1 : lowest;
    if (SELDOM(open == lowest)) {
        mag->full[word / 64] |= BIT(word);
    }
    mag->count += mag->mode;
    mag->taken += mag->mode;
    return channel;
}

/* Most magazines never fill their first word, and need no search. */
int magazine_take(Magazine *mag)
{
    return SELDOM(mag->full[0] & 1) ? take_from(mag, first_open_word(mag)) : take_from(mag, 0);
}

bool magazine_release(Magazine *mag, int channel)
{
    if (!magazine_is_busy(mag, channel)) {
        return false;
    }
    unsigned index = (unsigned)(channel - mag->first);
    unsigned word = index / 64;

    mag->busy[word] &= ~BIT(index);
    if (SELDOM(mag->full[word / 64] & BIT(word)) && openings(mag, mag->busy[word]) != 0) {
        mag->full[word / 64] &= ~BIT(word);
    }
    mag->count--;
    return true;
}

int magazine_count(const Magazine *mag)
{
    return mag->count;
}

int magazine_in_use(const Magazine *mag, int *channels)
{
    int count = 0;

    for (int word = 0; count < mag->count; word++) {
        for (uint64_t bits = mag->busy[word]; bits != 0; bits &= bits - 1) {
            channels[count++] = mag->first + word * 64 + __builtin_ctzll(bits);
        }
    }
    return count;
}

int magazine_size(const Magazine *mag)
{
    return mag->final - mag->first + 1;
}

bool magazine_is_busy(const Magazine *mag, int channel)
{
    unsigned index = (unsigned)channel - (unsigned)mag->first;

    return index < CHANNEL_MAX && (mag->busy[index / 64] & BIT(index)) != 0;
}
