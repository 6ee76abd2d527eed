/* Pairs of pixels, with the instructions that ARMv6 has for halves of words. The left pixel is the
 * low half. */
#ifndef LUC_RASTER_PAIR_ARMV6_H
#define LUC_RASTER_PAIR_ARMV6_H

#include <arm_acle.h>

#include "raster/pair.h"

/* <arm_acle.h> has no names for these two. */
LUC_INLINE luc_pair low_halves(uint32_t left, uint32_t right)
{
    luc_pair pair;
    __asm__("pkhbt %0, %1, %2, lsl #16" : "=r"(pair) : "r"(left), "r"(right));
    return pair;
}

LUC_INLINE luc_pair high_halves(uint32_t left, uint32_t right)
{
    luc_pair pair;
    __asm__("pkhtb %0, %1, %2, asr #16" : "=r"(pair) : "r"(right), "r"(left));
    return pair;
}

/* `doubled` has one pixel in both halves. The channels come back as luc_pixel_spread has them. */
LUC_INLINE uint32_t thin_spread(luc_pair doubled, uint32_t share)
{
    return (doubled & LUC_SPREAD_CHANNELS) * share >> 5 & LUC_SPREAD_CHANNELS;
}

/* Only the low half of the result means anything. */
LUC_INLINE luc_pair pixel_over(luc_pair under, luc_pair color, uint32_t clearness)
{
    const uint32_t thinned = thin_spread(low_halves(under, under), clearness);
    return color + thinned + (thinned >> 16);
}

LUC_INLINE luc_pair pair_over(luc_pair under, luc_pair colors, uint32_t left_clearness,
                              uint32_t right_clearness)
{
    const uint32_t left = thin_spread(low_halves(under, under), left_clearness);
    const uint32_t right = thin_spread(high_halves(under, under), right_clearness);
    return colors + high_halves(left + (left << 16), right + (right << 16));
}

/* With ones above a channel, its carry reaches the top of its byte or half, which saturates. */
LUC_INLINE luc_pair pair_add(luc_pair under, luc_pair colors)
{
    const uint32_t sides = __uqadd8(under | LUC_PAIR_GREEN, colors & ~LUC_PAIR_GREEN);
    const uint32_t green = __uqadd16(under | ~LUC_PAIR_GREEN, colors & LUC_PAIR_GREEN);
    return (sides & ~LUC_PAIR_GREEN) | (green & LUC_PAIR_GREEN);
}

/* Each half of `levels` times one more than that of `factors`. */
LUC_INLINE uint32_t multiply_halves(uint32_t levels, uint32_t factors)
{
    uint32_t high;
    __asm__("smultt %0, %1, %2" : "=r"(high) : "r"(levels), "r"(factors));
    return (uint32_t)__smlabb((int32_t)levels, (int32_t)factors, (int32_t)levels) + (high << 16);
}

LUC_INLINE luc_pair pair_multiply(luc_pair under, luc_pair colors)
{
    const uint32_t five = LUC_TWICE(31);
    const uint32_t six = LUC_TWICE(63);
    const uint32_t red = multiply_halves(under >> 11 & five, colors >> 11 & five);
    const uint32_t green = multiply_halves(under >> 5 & six, colors >> 5 & six);
    const uint32_t blue = multiply_halves(under & five, colors & five);
    return (red >> 5 & five) << 11 | (green >> 6 & six) << 5 | (blue >> 5 & five);
}

/* `drawn`, but for the pixels of `under` where `colors` has the key. */
LUC_INLINE luc_pair keep_keyed(luc_pair drawn, luc_pair under, luc_pair colors, luc_pixel key)
{
    __asm__("usub16 %0, %3, %0; sel %0, %2, %1"
            : "=&r"(drawn)
            : "r"(drawn), "r"(under), "r"(0), "0"(colors ^ LUC_TWICE(key))
            : "cc");
    return drawn;
}

#endif
