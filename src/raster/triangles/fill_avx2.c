#include "raster/lanes_avx2.h"

#include "raster/triangles/gather_x86.h"

typedef uint32_t pairs __attribute__((vector_size(32)));
typedef uint32_t quad __attribute__((vector_size(16)));
typedef int16_t signed_lanes __attribute__((vector_size(32)));

LUC_INLINE quad load_quad(const void *numbers)
{
    return (quad)_mm_cvtepu16_epi32(_mm_loadl_epi64(numbers));
}

LUC_INLINE lanes top_halves(pairs evens, pairs odds)
{
    return (lanes)_mm256_blend_epi16((__m256i)(evens >> 16), (__m256i)odds, 0xAA);
}

LUC_INLINE lanes multiply_high(lanes a, lanes b)
{
    return (lanes)_mm256_mulhi_epu16((__m256i)a, (__m256i)b);
}

LUC_INLINE lanes signed_multiply_high(lanes a, lanes b)
{
    return (lanes)_mm256_mulhi_epi16((__m256i)a, (__m256i)b);
}

LUC_INLINE bool any_set(lanes mask)
{
    return _mm256_movemask_epi8((__m256i)mask) != 0;
}

LUC_INLINE lanes load_block(const uint16_t *row, ptrdiff_t stride)
{
    return (lanes)_mm256_set_m128i(_mm_loadu_si128((const void *)(row + stride)),
                                   _mm_loadu_si128((const void *)row));
}

LUC_INLINE void store_block(uint16_t *row, ptrdiff_t stride, lanes value)
{
    _mm_storeu_si128((void *)(row + stride), _mm256_extracti128_si256((__m256i)value, 1));
    _mm_storeu_si128((void *)row, _mm256_castsi256_si128((__m256i)value));
}

LUC_INLINE lanes gather(luc_texture_level level, lanes columns, lanes rows)
{
    const __m256i strides = _mm256_set1_epi32(level.width << 16 | 1);
    volatile union {
        __m256i vectors[2];
        uint32_t each[16];
    } indices;
    indices.vectors[0] =
        _mm256_madd_epi16(_mm256_unpacklo_epi16((__m256i)columns, (__m256i)rows), strides);
    indices.vectors[1] =
        _mm256_madd_epi16(_mm256_unpackhi_epi16((__m256i)columns, (__m256i)rows), strides);
    return (lanes)_mm256_set_m128i(gather_eight(level.texels, indices.each + 4, indices.each + 12),
                                   gather_eight(level.texels, indices.each, indices.each + 8));
}

#include "raster/triangles/fill_strips.h"

const luc_fill_kernels luc_fill_avx2 = {VECTOR_FILL_KERNELS};
