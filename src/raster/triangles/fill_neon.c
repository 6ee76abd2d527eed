#include "raster/lanes_neon.h"

#include "raster/triangles/texture.h"

typedef uint32_t pairs __attribute__((vector_size(16)));
typedef uint32_t quad __attribute__((vector_size(16)));
typedef int16_t signed_lanes __attribute__((vector_size(16)));

LUC_INLINE quad load_quad(const void *numbers)
{
    return (quad)vmovl_u16(vld1_u16(numbers));
}

LUC_INLINE lanes top_halves(pairs evens, pairs odds)
{
    return (lanes)vsriq_n_u32((uint32x4_t)odds, (uint32x4_t)evens, 16);
}

LUC_INLINE lanes multiply_high(lanes a, lanes b)
{
    const uint32x4_t low = vmull_u16(vget_low_u16((uint16x8_t)a), vget_low_u16((uint16x8_t)b));
#ifdef __aarch64__
    const uint32x4_t high = vmull_high_u16((uint16x8_t)a, (uint16x8_t)b);
#else
    const uint32x4_t high = vmull_u16(vget_high_u16((uint16x8_t)a), vget_high_u16((uint16x8_t)b));
#endif
    return (lanes)vcombine_u16(vshrn_n_u32(low, 16), vshrn_n_u32(high, 16));
}

/* The instruction doubles its product. `a` is never -32768 where it matters, so none saturates. */
LUC_INLINE lanes signed_multiply_high(lanes a, lanes b)
{
    return (lanes)vshrq_n_s16(vqdmulhq_s16((int16x8_t)a, (int16x8_t)b), 1);
}

LUC_INLINE bool any_set(lanes mask)
{
    return vget_lane_u64(vreinterpret_u64_u8(vmovn_u16((uint16x8_t)mask)), 0) != 0;
}

LUC_INLINE lanes load_block(const uint16_t *row, ptrdiff_t stride)
{
    (void)stride;
    return (lanes)vld1q_u16(row);
}

LUC_INLINE void store_block(uint16_t *row, ptrdiff_t stride, lanes value)
{
    (void)stride;
    vst1q_u16(row, (uint16x8_t)value);
}

LUC_INLINE uint16x4_t gather_four(luc_texture_level level, uint16x4_t columns, uint16x4_t rows)
{
    const uint32x4_t indices = vmlal_n_u16(vmovl_u16(columns), rows, level.width);
    uint16x4_t found = vld1_dup_u16(level.texels + vgetq_lane_u32(indices, 0));
    found = vld1_lane_u16(level.texels + vgetq_lane_u32(indices, 1), found, 1);
    found = vld1_lane_u16(level.texels + vgetq_lane_u32(indices, 2), found, 2);
    return vld1_lane_u16(level.texels + vgetq_lane_u32(indices, 3), found, 3);
}

LUC_INLINE lanes gather(luc_texture_level level, lanes columns, lanes rows)
{
    const uint16x8_t x = (uint16x8_t)columns, y = (uint16x8_t)rows;
    return (lanes)vcombine_u16(gather_four(level, vget_low_u16(x), vget_low_u16(y)),
                               gather_four(level, vget_high_u16(x), vget_high_u16(y)));
}

#include "raster/triangles/fill_strips.h"

const luc_fill_kernels luc_fill_neon = {VECTOR_FILL_KERNELS};
