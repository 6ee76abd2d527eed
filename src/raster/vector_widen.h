/* The vector kernel from RGB565 to 32 bits, for a tier that first defines widen_step, which
 * converts WIDEN_PIXELS of them. A level's top bits are repeated below it, which is to multiply it
 * by 33 / 4, or with six bits by 65 / 16. */
#ifndef LUC_RASTER_VECTOR_WIDEN_H
#define LUC_RASTER_VECTOR_WIDEN_H

#include "raster/kernels.h"

/* The last step may overlap the one before it. */
LUC_INLINE void widen_steps(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how,
                            bool red_is_low, bool doubled)
{
    how.red_is_low = red_is_low;
    how.doubled = doubled;
    const size_t pixel_bytes = doubled ? 8 : 4;
    const size_t last = count - WIDEN_PIXELS;
#pragma GCC unroll 2
    for (size_t x = 0; x < last; x += WIDEN_PIXELS)
        widen_step(bytes + x * pixel_bytes, pixels + x, how);
    widen_step(bytes + last * pixel_bytes, pixels + last, how);
}

static void widen_row(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how)
{
    if (count < WIDEN_PIXELS)
        luc_kernels_scalar.widen_row(bytes, pixels, count, how);
    else if (how.doubled && how.red_is_low)
        widen_steps(bytes, pixels, count, how, true, true);
    else if (how.doubled)
        widen_steps(bytes, pixels, count, how, false, true);
    else if (how.red_is_low)
        widen_steps(bytes, pixels, count, how, true, false);
    else if (how.top_byte)
        widen_steps(bytes, pixels, count, how, false, false);
    else /* The usual display, for which the top byte needs no work. */
        widen_steps(bytes, pixels, count, (luc_widening){.top_byte = 0}, false, false);
}

#endif
