/* AVX2's step from RGB565 to 32 bits. See vector_widen.h. */
#ifndef LUC_RASTER_WIDEN_AVX2_H
#define LUC_RASTER_WIDEN_AVX2_H

#include "raster/lanes_avx2.h"

#include "raster/vector_blend.h"

enum {
    WIDEN_PIXELS = LANES
};

LUC_INLINE lanes high_product(lanes value, int16_t factor)
{
    return (lanes)_mm256_mulhi_epu16((__m256i)value, _mm256_set1_epi16(factor));
}

LUC_INLINE void store_doubled(uint8_t *bytes, __m256i first, __m256i second)
{
    store(bytes, (lanes)_mm256_unpacklo_epi32(first, first));
    store(bytes + sizeof(lanes), (lanes)_mm256_unpackhi_epi32(first, first));
    store(bytes + 2 * sizeof(lanes), (lanes)_mm256_unpacklo_epi32(second, second));
    store(bytes + 3 * sizeof(lanes), (lanes)_mm256_unpackhi_epi32(second, second));
}

LUC_INLINE void widen_step(uint8_t *bytes, const luc_pixel *source, luc_widening how)
{
    /* Unpacking keeps to each half of a vector, so the pixels are first dealt to the halves. */
    const __m256i in_pairs = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
    const lanes pixels =
        (lanes)(how.doubled ? _mm256_permutevar8x32_epi32((__m256i)load(source), in_pairs)
                            : swap_middle(load(source)));

    const lanes red = high_product(pixels & RED, 33 << 3);
    const lanes green = high_product(pixels & GREEN, 65 << 7) << 8;
    const lanes blue = high_product(pixels << 11, 33 << 3);
    const __m256i low = (__m256i)(green | (how.red_is_low ? red : blue));
    const __m256i high = (__m256i)((uint16_t)(how.top_byte << 8) | (how.red_is_low ? blue : red));

    const __m256i first = _mm256_unpacklo_epi16(low, high);
    const __m256i second = _mm256_unpackhi_epi16(low, high);
    if (how.doubled) {
        store_doubled(bytes, first, second);
        store_doubled(bytes + how.echo_bytes, first, second);
    } else {
        store(bytes, (lanes)first);
        store(bytes + sizeof(lanes), (lanes)second);
    }
}

#endif
