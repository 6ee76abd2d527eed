/* NEON's step from RGB565 to 32 bits, which works on bytes. See vector_widen.h. */
#ifndef LUC_RASTER_WIDEN_NEON_H
#define LUC_RASTER_WIDEN_NEON_H

#include "raster/lanes_neon.h"

enum {
    WIDEN_PIXELS = 16
};

LUC_INLINE void widen_step(uint8_t *bytes, const luc_pixel *source, luc_widening how)
{
    const uint8x16x2_t halves = vld2q_u8((const uint8_t *)source);
    const uint8x16_t low = halves.val[0], high = halves.val[1];
    const uint8x16_t green_top = vsriq_n_u8(vshlq_n_u8(high, 5), low, 3);
    const uint8x16_t blue_top = vshlq_n_u8(low, 3);
    const uint8x16_t red = vsriq_n_u8(high, high, 5);
    const uint8x16_t green = vsriq_n_u8(green_top, green_top, 6);
    const uint8x16_t blue = vsriq_n_u8(blue_top, blue_top, 5);

    const uint8x16_t first = how.red_is_low ? red : blue, third = how.red_is_low ? blue : red;
    const uint8x16_t top = vdupq_n_u8(how.top_byte);
    if (!how.doubled) {
        vst4q_u8(bytes, ((uint8x16x4_t){{first, green, third, top}}));
        return;
    }
    const uint8x16x2_t firsts = vzipq_u8(first, first), greens = vzipq_u8(green, green),
                       thirds = vzipq_u8(third, third);
#pragma GCC unroll 2
    for (size_t half = 0; half < 2; half++) {
        const uint8x16x4_t wide = {{firsts.val[half], greens.val[half], thirds.val[half], top}};
        vst4q_u8(bytes + half * sizeof wide, wide);
        vst4q_u8(bytes + half * sizeof wide + how.echo_bytes, wide);
    }
}

#endif
