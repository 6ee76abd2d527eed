/* NEON's vectors, for ARMv7 and AArch64 alike. Its kernels are in two files, to spare a small
 * board's memory when it compiles them. */
#ifndef LUC_RASTER_LANES_NEON_H
#define LUC_RASTER_LANES_NEON_H

#include <arm_neon.h>

#include "raster/kernels.h"

enum {
    LANES = 8,
    RUNS_FAR_AHEAD = 0
};
typedef uint16_t lanes __attribute__((vector_size(16)));

LUC_INLINE lanes load_bytes(const uint8_t *bytes)
{
    return (lanes)vmovl_u8(vld1_u8(bytes));
}

LUC_INLINE lanes choose(lanes mask, lanes set, lanes clear)
{
    return (lanes)vbslq_u16((uint16x8_t)mask, (uint16x8_t)set, (uint16x8_t)clear);
}

LUC_INLINE lanes reverse(lanes value)
{
    const uint16x8_t halves = vrev64q_u16((uint16x8_t)value);
    return (lanes)vextq_u16(halves, halves, 4);
}

LUC_INLINE lanes add_saturating(lanes a, lanes b)
{
    return (lanes)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

LUC_INLINE lanes mean_up(lanes a, lanes b)
{
    return (lanes)vrhaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

#define HAS_PACK_256THS
LUC_INLINE lanes pack_256ths(lanes red, lanes green, lanes blue)
{
    const uint16x8_t upper =
        vsriq_n_u16(vqshlq_n_u16((uint16x8_t)red, 3), vqshlq_n_u16((uint16x8_t)green, 2), 5);
    return (lanes)vsriq_n_u16(upper, vqshlq_n_u16((uint16x8_t)blue, 3), 11);
}

LUC_INLINE lanes scale(lanes value, int16_t factor)
{
    return (lanes)vqdmulhq_n_s16((int16x8_t)value, factor);
}

LUC_INLINE lanes zip_low(lanes a, lanes b)
{
    return (lanes)vzipq_u16((uint16x8_t)a, (uint16x8_t)b).val[0];
}

LUC_INLINE lanes zip_high(lanes a, lanes b)
{
    return (lanes)vzipq_u16((uint16x8_t)a, (uint16x8_t)b).val[1];
}

#define HAS_JOIN_TOPS
LUC_INLINE lanes join_tops(lanes red, lanes green, lanes blue)
{
    const uint16x8_t upper = vsriq_n_u16((uint16x8_t)red, (uint16x8_t)green, 5);
    return (lanes)vsriq_n_u16(upper, (uint16x8_t)blue, 11);
}

#define HAS_PICK_BYTES
typedef uint8_t bytes16 __attribute__((vector_size(16)));

LUC_INLINE bytes16 pick_bytes(bytes16 table, bytes16 picks)
{
#ifdef __aarch64__
    return (bytes16)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)picks);
#else
    const uint8x8x2_t halves = {{vget_low_u8((uint8x16_t)table), vget_high_u8((uint8x16_t)table)}};
    return (bytes16)vcombine_u8(vtbl2_u8(halves, vget_low_u8((uint8x16_t)picks)),
                                vtbl2_u8(halves, vget_high_u8((uint8x16_t)picks)));
#endif
}

LUC_INLINE lanes join_groups(bytes16 first, bytes16 last)
{
    (void)last; /* They are the same bytes. */
    return (lanes)first;
}

#endif
