/* SSE2's vectors. */
#ifndef LUC_RASTER_LANES_SSE2_H
#define LUC_RASTER_LANES_SSE2_H

#include <emmintrin.h>

#include "raster/kernels.h"

enum {
    LANES = 8,
    PLACE_GROUP = 2 * sizeof(size_t),
    RUNS_FAR_AHEAD = 0
};
typedef uint16_t lanes __attribute__((vector_size(16)));

LUC_INLINE lanes load_bytes(const uint8_t *bytes)
{
    return (lanes)_mm_unpacklo_epi8(_mm_loadl_epi64((const void *)bytes), _mm_setzero_si128());
}

LUC_INLINE lanes choose(lanes mask, lanes set, lanes clear)
{
    return (set & mask) | (clear & ~mask);
}

LUC_INLINE lanes reverse(lanes value)
{
    const __m128i halves = _mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)value, 0x1B), 0x1B);
    return (lanes)_mm_shuffle_epi32(halves, 0x4E);
}

LUC_INLINE lanes add_saturating(lanes a, lanes b)
{
    return (lanes)_mm_adds_epu16((__m128i)a, (__m128i)b);
}

LUC_INLINE lanes mean_up(lanes a, lanes b)
{
    return (lanes)_mm_avg_epu16((__m128i)a, (__m128i)b);
}

LUC_INLINE uint32_t four_places_within(const luc_run_place *places, uint16_t first, uint16_t more)
{
    const __m128i past = (__m128i)((lanes)_mm_loadu_si128((const void *)places) - first);
    const __m128i excess = _mm_subs_epu16(past, _mm_set1_epi32((int32_t)(0xFFFF0000U | more)));
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi32(excess, _mm_setzero_si128()));
}

LUC_INLINE size_t places_within(const luc_run_place *places, uint16_t first, uint16_t more)
{
    size_t bits = 0;
#pragma GCC unroll 4
    for (size_t done = 0; done < PLACE_GROUP; done += 4)
        bits |= (size_t)four_places_within(places + done, first, more) << 4 * done;
    return bits;
}

LUC_INLINE lanes scale(lanes value, int16_t factor)
{
    return (lanes)_mm_mulhi_epu16((__m128i)value, _mm_set1_epi16((int16_t)(2 * factor)));
}

LUC_INLINE lanes zip_low(lanes a, lanes b)
{
    return (lanes)_mm_unpacklo_epi16((__m128i)a, (__m128i)b);
}

LUC_INLINE lanes zip_high(lanes a, lanes b)
{
    return (lanes)_mm_unpackhi_epi16((__m128i)a, (__m128i)b);
}

#endif
