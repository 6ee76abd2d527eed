/* NEON's vectors, for ARMv7 and AArch64 alike. Its kernels are in two files, to spare a small
 * board's memory when it compiles them. */
#ifndef LUC_RASTER_LANES_NEON_H
#define LUC_RASTER_LANES_NEON_H

#include <arm_neon.h>

#include "raster/kernels.h"

enum {
    LANES = 8,
    PLACE_GROUP = 2 * sizeof(size_t),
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

LUC_INLINE uint16x8_t eight_places_within(const luc_run_place *places, uint16_t first,
                                          uint16_t more)
{
    return vcleq_u16(vld2q_u16(&places->x).val[0] - first, vdupq_n_u16(more));
}

LUC_INLINE size_t places_within(const luc_run_place *places, uint16_t first, uint16_t more)
{
    const uint8x16_t low = (uint8x16_t)eight_places_within(places, first, more);
    const uint8x16_t high =
        PLACE_GROUP > 8 ? (uint8x16_t)eight_places_within(places + 8, first, more) : low;
    const uint8x8_t nibbles = vshrn_n_u16((uint16x8_t)vuzpq_u8(low, high).val[0], 4);
    return (size_t)vget_lane_u64((uint64x1_t)nibbles, 0);
}

#define HAS_PACK_256THS
LUC_INLINE lanes pack_256ths(lanes red, lanes green, lanes blue)
{
    const uint16x8_t upper =
        vsriq_n_u16(vqshlq_n_u16((uint16x8_t)red, 3), vqshlq_n_u16((uint16x8_t)green, 2), 5);
    return (lanes)vsriq_n_u16(upper, vqshlq_n_u16((uint16x8_t)blue, 3), 11);
}

/* The high bytes of the products of two vectors' bytes. */
LUC_INLINE uint8x16_t multiply_bytes(uint8x16_t a, uint8x16_t b)
{
    const uint16x8_t first = vmull_u8(vget_low_u8(a), vget_low_u8(b));
    const uint16x8_t second = vmull_u8(vget_high_u8(a), vget_high_u8(b));
    return vuzpq_u8((uint8x16_t)first, (uint8x16_t)second).val[1];
}

/* Green at the top of each byte, over two bits of blue. */
LUC_INLINE uint8x16_t green_bytes(uint8x16x2_t pixels)
{
    return vsriq_n_u8(vshlq_n_u8(pixels.val[1], 5), pixels.val[0], 3);
}

/* With low and high bytes apart, one instruction takes a channel from twice as many pixels. */
#ifndef __ARM_BIG_ENDIAN
#define HAS_MULTIPLY_TWICE
#endif
LUC_INLINE void multiply_twice(luc_pixel *pixels, const luc_pixel *colors)
{
    const uint8x16x2_t under = vld2q_u8((const uint8_t *)pixels);
    const uint8x16x2_t over = vld2q_u8((const uint8_t *)colors);
    const uint8x16_t red = multiply_bytes(under.val[1] & 0xF8, (over.val[1] >> 3) + 1);
    const uint8x16_t green =
        multiply_bytes(green_bytes(under) & 0xFC, (green_bytes(over) >> 2) + 1);
    const uint8x16_t blue = multiply_bytes(vshlq_n_u8(under.val[0], 3), (over.val[0] & 31) + 1);
    const uint8x16x2_t product = {{vsliq_n_u8(blue, green, 5), vsliq_n_u8(green >> 3, red, 3)}};
    vst2q_u8((uint8_t *)pixels, product);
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
