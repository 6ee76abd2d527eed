#include "raster/lanes_sse2.h"

#include "raster/triangles/gather_x86.h"

typedef uint32_t pairs __attribute__((vector_size(16)));
typedef uint32_t quad __attribute__((vector_size(16)));
typedef int16_t signed_lanes __attribute__((vector_size(16)));

LUC_INLINE quad load_quad(const void *numbers)
{
    return (quad)_mm_unpacklo_epi16(_mm_loadl_epi64(numbers), _mm_setzero_si128());
}

LUC_INLINE lanes top_halves(pairs evens, pairs odds)
{
    return (lanes)(evens >> 16 | (odds & 0xFFFF0000));
}

LUC_INLINE lanes multiply_high(lanes a, lanes b)
{
    return (lanes)_mm_mulhi_epu16((__m128i)a, (__m128i)b);
}

LUC_INLINE lanes signed_multiply_high(lanes a, lanes b)
{
    return (lanes)_mm_mulhi_epi16((__m128i)a, (__m128i)b);
}

LUC_INLINE bool any_set(lanes mask)
{
    return _mm_movemask_epi8((__m128i)mask) != 0;
}

LUC_INLINE lanes load_block(const uint16_t *row, ptrdiff_t stride)
{
    (void)stride;
    return (lanes)_mm_loadu_si128((const void *)row);
}

LUC_INLINE void store_block(uint16_t *row, ptrdiff_t stride, lanes value)
{
    (void)stride;
    _mm_storeu_si128((void *)row, (__m128i)value);
}

LUC_INLINE lanes gather(luc_texture_level level, lanes columns, lanes rows)
{
    const __m128i strides = _mm_set1_epi32(level.width << 16 | 1);
    volatile union {
        __m128i vectors[2];
        uint32_t each[8];
    } indices;
    indices.vectors[0] = _mm_madd_epi16((__m128i)zip_low(columns, rows), strides);
    indices.vectors[1] = _mm_madd_epi16((__m128i)zip_high(columns, rows), strides);
    return (lanes)gather_eight(level.texels, indices.each, indices.each + 4);
}

#include "raster/triangles/fill_strips.h"

const luc_fill_kernels luc_fill_sse2 = {VECTOR_FILL_KERNELS};
