#include "platform/assets/rows.h"

#include <stddef.h>
#include <string.h>

#include "platform/assets/rows_avx2.h"

/* Vectors of 16 bytes, with lanes of different types. */
typedef uint64_t Pairs __attribute__((vector_size(16)));
typedef Pixel Pixels __attribute__((vector_size(16)));
typedef Fixed Coordinates __attribute__((vector_size(16)));
typedef uint16_t Words __attribute__((vector_size(16)));
typedef uint8_t ByteLanes __attribute__((vector_size(16)));

/* Four pixels with a word for each channel, which leaves room to multiply.
 * As a factor, a word counts in 256ths. */
typedef struct {
    Words red_blue, alpha_green;
} Wide;

static inline Pixels load(const Pixel *from)
{
    Pixels pixels;

    memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

static inline uint64_t load_pair(const Pixel *from)
{
    uint64_t pair;

    memcpy(&pair, from, sizeof pair);
    return pair;
}

static inline void store(Pixel *to, Pixels pixels)
{
    memcpy(to, &pixels, sizeof pixels);
}

static inline Wide widen(Pixels pixels)
{
    return (Wide){(Words)pixels & 0xff, (Words)pixels >> 8};
}

/* From channels that have been multiplied by a factor. */
static inline Pixels narrow(Words red_blue, Words alpha_green)
{
    return (Pixels)(red_blue >> 8 | (alpha_green & 0xff00));
}

/* One factor for each pixel, for all of its channels. */
static inline Words spread(Pixels factors)
{
    return (Words)(factors | factors << 16);
}

static inline Pixels scale(Pixels pixels, Wide factors)
{
    Wide wide = widen(pixels);

    return narrow(wide.red_blue * factors.red_blue, wide.alpha_green * factors.alpha_green);
}

/* What is left of `below` when `above` covers it. */
static inline Pixels shade(Pixels below, Pixels above)
{
    Words showing = 256 - spread(above >> 24);

    return scale(below, (Wide){showing, showing});
}

/* The sum saturates, as additive light can overflow a channel. */
static inline Pixels over(Pixels below, Pixels above)
{
    ByteLanes sum = (ByteLanes)shade(below, above) + (ByteLanes)above;

    return (Pixels)(sum | (ByteLanes)(sum < (ByteLanes)above));
}

/* Kept out of line, so that the common case does not pay for setting up the factors. */
__attribute__((noinline)) static void blend_tinted(Pixel *row, const Pixel *source, int count,
                                                   Pixel tint)
{
    Wide factors = widen((Pixels){tint, tint, tint, tint});
    int i = 0;

    factors.red_blue += 1;
    factors.alpha_green += 1;
    for (; i + ROW_STEP <= count; i += ROW_STEP) {
        store(row + i, over(load(row + i), scale(load(source + i), factors)));
    }
    for (; i < count; i++) {
        row[i] = over((Pixels){row[i]}, scale((Pixels){source[i]}, factors))[0];
    }
}

/* Most sprites have no tint, and then the sum cannot overflow. */
static inline void blend_plain(Pixel *row, const Pixel *source, int count)
{
    for (; count >= ROW_STEP; count -= ROW_STEP, row += ROW_STEP, source += ROW_STEP) {
        Pixels above = load(source);
        store(row, above + shade(load(row), above));
    }
    if (count > 0) {
        blend_tinted(row, source, count, PIXEL_WHITE);
    }
}

static inline void blend(Pixel *row, const Pixel *source, int count, Pixel tint)
{
    if (tint == PIXEL_WHITE) {
        blend_plain(row, source, count);
    } else {
        blend_tinted(row, source, count, tint);
    }
}

void row_blend(Pixel *row, const Pixel *source, int count, Pixel tint)
{
    int done = 0;

#ifdef MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) {
        done = count / TILE_SIDE * TILE_SIDE;
        blend_eights_avx2(row, TILE_SIDE, source, count / TILE_SIDE, tint);
    }
#endif
    blend(row + done, source + done, count - done, tint);
}

void rows_blend_tile(Pixel *corner, int stride, const Pixel *tile, int rows, Pixel tint)
{
#ifdef MAY_HAVE_AVX2
    if (__builtin_cpu_supports("avx2")) {
        blend_eights_avx2(corner, stride, tile, rows, tint);
        return;
    }
#endif
    for (ptrdiff_t y = 0; y < rows; y++) {
        blend(corner + y * stride, tile + y * TILE_SIDE, TILE_SIDE, tint);
    }
}

/* Multiplies by a factor in 255ths, to the nearest. The result is in each word's upper byte. */
static inline Words scale_exactly(Words channels, Words factors)
{
    Words product = channels * factors + 0x80;

    return product + (product >> 8);
}

void row_premultiply(Pixel *row, int count)
{
    const uint64_t alphas = UINT64_C(0xff000000ff000000);

    for (int i = 0; i < count; i += ROW_STEP) {
        if ((load_pair(row + i) & load_pair(row + i + 2) & alphas) == alphas) {
            continue;
        }
        Pixels straight = load(row + i);
        Words alpha = spread(straight >> 24);
        Wide wide = widen(straight | 0xff000000);

        store(row + i,
              narrow(scale_exactly(wide.red_blue, alpha), scale_exactly(wide.alpha_green, alpha)));
    }
}

void row_fill(Pixel *row, int count, Pixel colour)
{
    Pixels above = {colour, colour, colour, colour};
    int i = 0;

    if (colour >> 24 == 0xff) {
        for (; i + ROW_STEP <= count; i += ROW_STEP) {
            store(row + i, above);
        }
    }
    for (; i + ROW_STEP <= count; i += ROW_STEP) {
        store(row + i, over(load(row + i), above));
    }
    for (; i < count; i++) {
        row[i] = over((Pixels){row[i]}, above)[0];
    }
}

static inline Coordinates clamp(Coordinates coordinates, Fixed low, Fixed high)
{
    Coordinates under = coordinates - low;
    Coordinates beyond = coordinates - high;

    /* Shifting by 31 fills a lane with its sign, which masks what is in range. */
    return coordinates - (under & under >> 31) - (beyond & ~(beyond >> 31));
}

static inline Words mix(Words from, Words to, Words part)
{
    return (from << 8) + (to - from) * part;
}

/* Mixes each of four pixels with its neighbour on the right. */
static inline Wide mix_across(const Pixel *pixels, Coordinates at, Words part)
{
    Pixels first = (Pixels)(Pairs){load_pair(pixels + at[0]), load_pair(pixels + at[1])};
    Pixels second = (Pixels)(Pairs){load_pair(pixels + at[2]), load_pair(pixels + at[3])};
    Wide left = widen((Pixels){first[0], first[2], second[0], second[2]});
    Wide right = widen((Pixels){first[1], first[3], second[1], second[3]});

    return (Wide){mix(left.red_blue, right.red_blue, part) >> 8,
                  mix(left.alpha_green, right.alpha_green, part) >> 8};
}

static inline Coordinates first_four(Fixed start, Fixed step)
{
    return (Coordinates){start, start + step, start + 2 * step, start + 3 * step};
}

const Pixel *row_unscaled(const SampleLine *line, int count)
{
    Vec start = line->start;
    bool on_pixels = line->step.x == FIXED_ONE && line->step.y == 0 && start.x % FIXED_ONE == 0 &&
                     start.y % FIXED_ONE == 0;
    bool within = start.y >= line->low.y && start.y <= line->high.y && start.x >= line->low.x &&
                  fixed_whole(start.x) + count - 1 <= fixed_whole(line->high.x);

    return on_pixels && within
               ? line->bitmap->pixels + (ptrdiff_t)fixed_whole(start.y) * line->bitmap->width +
                     fixed_whole(start.x)
               : NULL;
}

void row_sample(Pixel *out, int count, const SampleLine *line)
{
    const SampleLine copy =
        *line; /* So that the compiler knows that writing to `out` leaves it alone. */
    const Bitmap bitmap = *copy.bitmap;
    const Pixel *unscaled = row_unscaled(line, count);

    if (unscaled) {
        memcpy(out, unscaled, (size_t)count * sizeof(Pixel));
        return;
    }
    int done = 0;

#ifdef MAY_HAVE_AVX2
    if (count >= TILE_SIDE && __builtin_cpu_supports("avx2")) {
        done = count / TILE_SIDE * TILE_SIDE;
        sample_eights_avx2(out, count / TILE_SIDE, copy);
    }
#endif
    Coordinates next_x = first_four(copy.start.x + done * copy.step.x, copy.step.x);
    Coordinates next_y = first_four(copy.start.y + done * copy.step.y, copy.step.y);

    for (int i = done; i < count; i += ROW_STEP) {
        Coordinates x = clamp(next_x, copy.low.x, copy.high.x);
        Coordinates y = clamp(next_y, copy.low.y, copy.high.y);
        Coordinates at = (y >> 16) * bitmap.width + (x >> 16);
        Words across = spread((Pixels)x >> 8 & 0xff);
        Words down = spread((Pixels)y >> 8 & 0xff);
        Wide upper = mix_across(bitmap.pixels, at, across);
        Wide lower = mix_across(bitmap.pixels + bitmap.width, at, across);

        store(out + i, narrow(mix(upper.red_blue, lower.red_blue, down),
                              mix(upper.alpha_green, lower.alpha_green, down)));
        next_x += ROW_STEP * copy.step.x;
        next_y += ROW_STEP * copy.step.y;
    }
}

/* The sums of four pairs of neighbours. */
static inline Wide add_across(const Pixel *pixels)
{
    Pixels first = load(pixels);
    Pixels second = load(pixels + ROW_STEP);
    Wide left = widen((Pixels){first[0], first[2], second[0], second[2]});
    Wide right = widen((Pixels){first[1], first[3], second[1], second[3]});

    return (Wide){left.red_blue + right.red_blue, left.alpha_green + right.alpha_green};
}

void row_halve(Pixel *out, const Pixel *upper, const Pixel *lower, int count)
{
    for (int i = 0; i < count; i += ROW_STEP, upper += 2 * ROW_STEP, lower += 2 * ROW_STEP) {
        Wide top = add_across(upper);
        Wide bottom = add_across(lower);

        store(out + i, narrow((top.red_blue + bottom.red_blue + 2) << 6,
                              (top.alpha_green + bottom.alpha_green + 2) << 6));
    }
}
