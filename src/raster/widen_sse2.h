/* SSE2's step from RGB565 to 32 bits. See vector_widen.h. */
#ifndef LUC_RASTER_WIDEN_SSE2_H
#define LUC_RASTER_WIDEN_SSE2_H

#include "raster/lanes_sse2.h"

#include "raster/vector_blend.h"

enum {
    WIDEN_PIXELS = LANES
};

LUC_INLINE lanes high_product(lanes value, int16_t factor)
{
    return (lanes)_mm_mulhi_epu16((__m128i)value, _mm_set1_epi16(factor));
}

LUC_INLINE void store_doubled(uint8_t *bytes, __m128i first, __m128i second)
{
    store(bytes, (lanes)_mm_unpacklo_epi32(first, first));
    store(bytes + sizeof(lanes), (lanes)_mm_unpackhi_epi32(first, first));
    store(bytes + 2 * sizeof(lanes), (lanes)_mm_unpacklo_epi32(second, second));
    store(bytes + 3 * sizeof(lanes), (lanes)_mm_unpackhi_epi32(second, second));
}

LUC_INLINE void widen_step(uint8_t *bytes, const luc_pixel *source, luc_widening how)
{
    const lanes pixels = load(source);
    const lanes red = high_product(pixels & RED, 33 << 3);
    const lanes green = high_product(pixels & GREEN, 65 << 7) << 8;
    const lanes blue = high_product(pixels << 11, 33 << 3);
    const lanes low = green | (how.red_is_low ? red : blue);
    const lanes high = (uint16_t)(how.top_byte << 8) | (how.red_is_low ? blue : red);

    const lanes first = zip_low(low, high), second = zip_high(low, high);
    if (how.doubled) {
        store_doubled(bytes, (__m128i)first, (__m128i)second);
        store_doubled(bytes + how.echo_bytes, (__m128i)first, (__m128i)second);
    } else {
        store(bytes, first);
        store(bytes + sizeof first, second);
    }
}

#endif
