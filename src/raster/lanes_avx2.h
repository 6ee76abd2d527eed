/* AVX2's vectors. Its kernels are in three files, because one would take a compiler over 200 MiB.
 */
#ifndef LUC_RASTER_LANES_AVX2_H
#define LUC_RASTER_LANES_AVX2_H

#include <immintrin.h>

#include "raster/kernels.h"

enum {
    LANES = 16,
    PLACE_GROUP = 2 * sizeof(size_t),
    RUNS_FAR_AHEAD = 1
};
typedef uint16_t lanes __attribute__((vector_size(32)));

LUC_INLINE lanes load_bytes(const uint8_t *bytes)
{
    return (lanes)_mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)bytes));
}

LUC_INLINE lanes choose(lanes mask, lanes set, lanes clear)
{
    return (lanes)_mm256_blendv_epi8((__m256i)clear, (__m256i)set, (__m256i)mask);
}

LUC_INLINE lanes reverse(lanes value)
{
    const __m256i backwards = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1));
    return (lanes)_mm256_permute4x64_epi64(_mm256_shuffle_epi8((__m256i)value, backwards), 0x4E);
}

LUC_INLINE lanes add_saturating(lanes a, lanes b)
{
    return (lanes)_mm256_adds_epu16((__m256i)a, (__m256i)b);
}

LUC_INLINE lanes mean_up(lanes a, lanes b)
{
    return (lanes)_mm256_avg_epu16((__m256i)a, (__m256i)b);
}

LUC_INLINE uint32_t eight_places_within(const luc_run_place *places, uint16_t first, uint16_t more)
{
    const __m256i past = (__m256i)((lanes)_mm256_loadu_si256((const void *)places) - first);
    const __m256i excess =
        _mm256_subs_epu16(past, _mm256_set1_epi32((int32_t)(0xFFFF0000U | more)));
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi32(excess, _mm256_setzero_si256()));
}

LUC_INLINE size_t places_within(const luc_run_place *places, uint16_t first, uint16_t more)
{
    size_t bits = 0;
#pragma GCC unroll 2
    for (size_t done = 0; done < PLACE_GROUP; done += 8)
        bits |= (size_t)eight_places_within(places + done, first, more) << 4 * done;
    return bits;
}

LUC_INLINE lanes scale(lanes value, int16_t factor)
{
    return (lanes)_mm256_mulhi_epu16((__m256i)value, _mm256_set1_epi16((int16_t)(2 * factor)));
}

/* AVX2 unpacks each half of a vector on its own. Swapping the middle quarters first undoes that. */
LUC_INLINE __m256i swap_middle(lanes value)
{
    return _mm256_permute4x64_epi64((__m256i)value, 0xD8);
}

LUC_INLINE lanes zip_low(lanes a, lanes b)
{
    return (lanes)_mm256_unpacklo_epi16(swap_middle(a), swap_middle(b));
}

LUC_INLINE lanes zip_high(lanes a, lanes b)
{
    return (lanes)_mm256_unpackhi_epi16(swap_middle(a), swap_middle(b));
}

#define HAS_PICK_BYTES
typedef uint8_t bytes16 __attribute__((vector_size(16)));

LUC_INLINE bytes16 pick_bytes(bytes16 table, bytes16 picks)
{
    return (bytes16)_mm_shuffle_epi8((__m128i)table, (__m128i)picks);
}

LUC_INLINE lanes join_groups(bytes16 first, bytes16 last)
{
    return (lanes)_mm256_set_m128i((__m128i)last, (__m128i)first);
}

#endif
