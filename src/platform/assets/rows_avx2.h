/* The blending and sampling of rows.c, eight pixels at a time, for processors that have AVX2. It
 * gives the same pixels. */
#ifndef PLATFORM_ASSETS_ROWS_AVX2_H
#define PLATFORM_ASSETS_ROWS_AVX2_H

#if defined(__x86_64__) && !defined(_WIN32) /* MinGW cannot align the stack for AVX2. */
#define MAY_HAVE_AVX2

#include <immintrin.h>
#include <stddef.h>

#include "platform/assets/rows.h"

#define AVX2 __attribute__((target("avx2")))

typedef Pixel EightPixels __attribute__((vector_size(32), aligned(4), may_alias));
typedef uint16_t SixteenWords __attribute__((vector_size(32)));

/* The factors count in 256ths. */
AVX2 static inline EightPixels scale_avx2(EightPixels pixels, SixteenWords red_blue,
                                          SixteenWords alpha_green)
{
    SixteenWords words = (SixteenWords)pixels;

    return (EightPixels)((words & 0xff) * red_blue >> 8 | ((words >> 8) * alpha_green & 0xff00));
}

/* The sum saturates. */
AVX2 static inline EightPixels add_avx2(EightPixels a, EightPixels b)
{
    return (EightPixels)_mm256_adds_epu8((__m256i)a, (__m256i)b);
}

AVX2 static inline EightPixels over_avx2(EightPixels below, EightPixels above)
{
    /* A shuffle that copies each pixel's alpha into both of its words. */
    const EightPixels alphas = {0x80038003, 0x80078007, 0x800b800b, 0x800f800f,
                                0x80038003, 0x80078007, 0x800b800b, 0x800f800f};
    SixteenWords showing = 256 - (SixteenWords)_mm256_shuffle_epi8((__m256i)above, (__m256i)alphas);

    return add_avx2(scale_avx2(below, showing, showing), above);
}

/* Blends `count` groups of eight pixels. In `to`, the groups start `step` pixels apart. The
 * commonest tints have loops of their own, which do half the work. */
AVX2 static inline void blend_eights_avx2(Pixel *to, ptrdiff_t step, const Pixel *source, int count,
                                          Pixel tint)
{
    const EightPixels *above = (const EightPixels *)source;
    const EightPixels *end = above + count;

    if (tint == PIXEL_WHITE || tint == PIXEL_BLACK) {
        for (; above < end; above++, to += step) {
            *(EightPixels *)to = over_avx2(*(EightPixels *)to, *above & tint);
        }
        return;
    }
    SixteenWords tints = (SixteenWords)_mm256_set1_epi32((int)tint);
    SixteenWords red_blue = (tints & 0xff) + 1;
    SixteenWords alpha_green = (tints >> 8) + 1;

    if (tint >> 24 == 0) { /* A glow. */
        for (; above < end; above++, to += step) {
            *(EightPixels *)to =
                add_avx2(*(EightPixels *)to, scale_avx2(*above, red_blue, alpha_green));
        }
        return;
    }
    for (; above < end; above++, to += step) {
        *(EightPixels *)to =
            over_avx2(*(EightPixels *)to, scale_avx2(*above, red_blue, alpha_green));
    }
}

typedef Fixed EightCoordinates __attribute__((vector_size(32)));

/* Eight pixels, and the neighbour on the right of each. */
typedef struct {
    EightPixels left, right;
} Neighbours;

AVX2 static inline EightCoordinates clamp_avx2(EightCoordinates coordinates, Fixed low, Fixed high)
{
    return (EightCoordinates)_mm256_min_epi32(
        _mm256_max_epi32((__m256i)coordinates, _mm256_set1_epi32(low)), _mm256_set1_epi32(high));
}

/* How far each coordinate is past a pixel's middle, in 256ths, in both of its words. */
AVX2 static inline SixteenWords fractions_avx2(EightCoordinates coordinates)
{
    const EightPixels second_bytes = {0x80018001, 0x80058005, 0x80098009, 0x800d800d,
                                      0x80018001, 0x80058005, 0x80098009, 0x800d800d};

    return (SixteenWords)_mm256_shuffle_epi8((__m256i)coordinates, (__m256i)second_bytes);
}

AVX2 static inline EightPixels mix_avx2(EightPixels from, EightPixels to, SixteenWords part)
{
    SixteenWords a = (SixteenWords)from;
    SixteenWords b = (SixteenWords)to;
    SixteenWords rest = 256 - part;

    return (EightPixels)(((a & 0xff) * rest + (b & 0xff) * part) >> 8 |
                         (((a >> 8) * rest + (b >> 8) * part) & 0xff00));
}

AVX2 static inline __m128i load_two_pairs_avx2(const Pixel *pixels, Fixed first, Fixed second)
{
    return _mm_unpacklo_epi64(_mm_loadl_epi64((const void *)(pixels + first)),
                              _mm_loadl_epi64((const void *)(pixels + second)));
}

AVX2 static inline Neighbours load_neighbours_avx2(const Pixel *pixels, EightCoordinates at)
{
    __m256 first = (__m256)_mm256_setr_m128i(load_two_pairs_avx2(pixels, at[0], at[1]),
                                             load_two_pairs_avx2(pixels, at[4], at[5]));
    __m256 second = (__m256)_mm256_setr_m128i(load_two_pairs_avx2(pixels, at[2], at[3]),
                                              load_two_pairs_avx2(pixels, at[6], at[7]));

    return (Neighbours){(EightPixels)_mm256_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0)),
                        (EightPixels)_mm256_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1))};
}

/* Samples `count` groups of eight points. */
AVX2 static inline void sample_eights_avx2(Pixel *out, int count, SampleLine line)
{
    const EightCoordinates lanes = {0, 1, 2, 3, 4, 5, 6, 7};
    const Bitmap bitmap = *line.bitmap;
    EightCoordinates next_x = line.start.x + lanes * line.step.x;
    EightCoordinates next_y = line.start.y + lanes * line.step.y;

    for (int i = 0; i < count; i++) {
        EightCoordinates x = clamp_avx2(next_x, line.low.x, line.high.x);
        EightCoordinates y = clamp_avx2(next_y, line.low.y, line.high.y);
        EightCoordinates at = (y >> 16) * bitmap.width + (x >> 16);
        Neighbours upper = load_neighbours_avx2(bitmap.pixels, at);
        Neighbours lower = load_neighbours_avx2(bitmap.pixels + bitmap.width, at);
        SixteenWords across = fractions_avx2(x);

        ((EightPixels *)out)[i] =
            mix_avx2(mix_avx2(upper.left, upper.right, across),
                     mix_avx2(lower.left, lower.right, across), fractions_avx2(y));
        next_x += TILE_SIDE * line.step.x;
        next_y += TILE_SIDE * line.step.y;
    }
}

#endif
#endif
