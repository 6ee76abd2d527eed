/* The arithmetic of pixel.h on two pixels in a word. It does not matter which half is the left. */
#ifndef LUC_RASTER_PAIR_H
#define LUC_RASTER_PAIR_H

#include <string.h>

#include "raster/pixel.h"

typedef uint32_t luc_pair;

enum {
    LUC_LINE_PIXELS = 16, /* In the smallest line of a cache. */
    LUC_AHEAD_BYTES = 96
};

/* The same number in both halves. */
#define LUC_TWICE(half) ((uint32_t)(half)*0x10001U)

#define LUC_PAIR_RED LUC_TWICE(0xF800)
#define LUC_PAIR_GREEN LUC_TWICE(0x07E0)
#define LUC_PAIR_BLUE LUC_TWICE(0x001F)

/* The pixels need not start a word. */
LUC_INLINE luc_pair luc_pair_load(const luc_pixel *pixels)
{
    luc_pair pair;
    memcpy(&pair, __builtin_assume_aligned(pixels, sizeof *pixels), sizeof pair);
    return pair;
}

LUC_INLINE void luc_pair_store(luc_pixel *pixels, luc_pair pair)
{
    memcpy(__builtin_assume_aligned(pixels, sizeof *pixels), &pair, sizeof pair);
}

LUC_INLINE bool luc_pair_is_aligned(const void *address)
{
    return (uintptr_t)address % sizeof(luc_pair) == 0;
}

/* A small CPU fetches nothing ahead by itself, and waits a hundred cycles or so for each miss. */
LUC_INLINE void luc_prefetch_ahead(const luc_pixel *pixels)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside the array. */
    __builtin_prefetch((const void *)((uintptr_t)pixels + LUC_AHEAD_BYTES));
}

LUC_INLINE luc_pair luc_pair_swap(luc_pair pair)
{
    return pair << 16 | pair >> 16;
}

/* Every other channel of the six has room above it, so two multiplications scale them all. */
LUC_INLINE luc_pair luc_pair_thin(luc_pair pair, uint32_t share)
{
    const uint32_t even = (pair & LUC_SPREAD_CHANNELS) * share;
    const uint32_t odd = ((pair & ~LUC_SPREAD_CHANNELS) >> 5) * share;
    return (even >> 5 & LUC_SPREAD_CHANNELS) + (odd & ~LUC_SPREAD_CHANNELS);
}

LUC_INLINE luc_pair luc_pair_shade(luc_pair colors, const luc_shade *shade)
{
    const uint32_t rounding = LUC_TWICE(shade->rounding);
    const uint32_t red = (colors >> 11 & LUC_PAIR_BLUE) * shade->red + rounding;
    const uint32_t green = (colors >> 5 & LUC_TWICE(63)) * shade->green + rounding;
    const uint32_t blue = (colors & LUC_PAIR_BLUE) * shade->blue + rounding;
    return (red >> 8 & LUC_PAIR_BLUE) << 11 | (green >> 8 & LUC_TWICE(63)) << 5 |
           (blue >> 8 & LUC_PAIR_BLUE);
}

LUC_INLINE luc_pair luc_pair_average(luc_pair under, luc_pair colors)
{
    const uint32_t kept = LUC_TWICE(LUC_HALVED_CHANNELS);
    return colors - (colors >> 1 & kept) + (under >> 1 & kept);
}

/* Both pixels times one colour. */
LUC_INLINE luc_pair luc_pair_filter(luc_pair under, luc_pixel color)
{
    const uint32_t red = (under >> 11 & LUC_PAIR_BLUE) * (luc_pixel_red(color) + 1);
    const uint32_t green = (under >> 5 & LUC_TWICE(63)) * (luc_pixel_green(color) + 1);
    const uint32_t blue = (under & LUC_PAIR_BLUE) * (luc_pixel_blue(color) + 1);
    return (red << 6 & LUC_PAIR_RED) | (green >> 1 & LUC_PAIR_GREEN) | (blue >> 5 & LUC_PAIR_BLUE);
}

/* The channels are summed without their top bits, so that nothing carries from one to the next. */
LUC_INLINE luc_pair luc_pair_add(luc_pair under, luc_pair colors)
{
    const uint32_t tops = LUC_TWICE(0x8410);
    const uint32_t sum = (under & ~tops) + (colors & ~tops);
    const uint32_t either = (under | colors) & tops;
    const uint32_t carries = ((under & colors) | sum) & either;
    return sum | either | (carries - (carries >> 4)) | (carries >> 5 & LUC_TWICE(1 << 5));
}

/* One texel on both pixels. */
LUC_INLINE luc_pair luc_pair_blend(luc_pair under, luc_texel texel, luc_blend blend)
{
    if (blend == LUC_BLEND_ADD)
        return luc_pair_add(under, LUC_TWICE(texel.color));
    if (blend == LUC_BLEND_MULTIPLY)
        return luc_pair_filter(under, luc_pixel_over(0xFFFF, texel));
    return LUC_TWICE(texel.color) + luc_pair_thin(under, texel.clearness);
}

#endif
