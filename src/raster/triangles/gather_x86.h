/* Texels one by one. AVX2's own gather is no faster, and on many CPUs it is far slower. */
#ifndef LUC_RASTER_TRIANGLES_GATHER_X86_H
#define LUC_RASTER_TRIANGLES_GATHER_X86_H

#include <emmintrin.h>

#include "raster/triangles/texture.h"

/* The indices are volatile, or the compiler would take them from their vectors, which is slower. */
LUC_INLINE __m128i gather_eight(const luc_pixel *texels, const volatile uint32_t low[4],
                                const volatile uint32_t high[4])
{
    __m128i found = _mm_cvtsi32_si128(texels[low[0]]);
    found = _mm_insert_epi16(found, (int16_t)texels[low[1]], 1);
    found = _mm_insert_epi16(found, (int16_t)texels[low[2]], 2);
    found = _mm_insert_epi16(found, (int16_t)texels[low[3]], 3);
    found = _mm_insert_epi16(found, (int16_t)texels[high[0]], 4);
    found = _mm_insert_epi16(found, (int16_t)texels[high[1]], 5);
    found = _mm_insert_epi16(found, (int16_t)texels[high[2]], 6);
    return _mm_insert_epi16(found, (int16_t)texels[high[3]], 7);
}

#endif
