#include "raster/resample.h"

#include <string.h>

#include "raster/pixel.h"

static void copy_row(luc_pixel *target, ptrdiff_t step, const luc_pixel *source, int32_t count)
{
    ptrdiff_t at = 0;
    for (; count >= 4; count -= 4, source += 4, at += 4 * step) {
        target[at] = source[0];
        target[at + step] = source[1];
        target[at + 2 * step] = source[2];
        target[at + 3 * step] = source[3];
    }
    for (; count > 0; count--, at += step)
        target[at] = *source++;
}

/* Two neighbours, spread and added. One mask takes red and blue from one and green from the other,
 * so which is which, and so the byte order, does not matter. */
LUC_INLINE uint32_t sum_of_pair(const luc_pixel *pixels)
{
    uint32_t pair;
    memcpy(&pair, pixels, sizeof pair);
    return (pair & LUC_SPREAD_CHANNELS) + (luc_swap_halves(pair) & LUC_SPREAD_CHANNELS);
}

static void halve_row(luc_pixel *target, ptrdiff_t step, const luc_pixel *upper,
                      const luc_pixel *lower, int32_t count)
{
    for (ptrdiff_t at = 0; count > 0; count--, upper += 2, lower += 2, at += step) {
        const uint32_t sum = sum_of_pair(upper) + sum_of_pair(lower);
        target[at] = luc_pixel_gather((sum + LUC_SPREAD_ONES + (sum >> 2 & LUC_SPREAD_ONES)) >> 2);
    }
}

void luc_resample(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part)
{
    if (scaled.width == frame->width && scaled.height == frame->height) {
        for (int32_t y = 0; y < part.height; y++)
            copy_row(grid.first + y * grid.row_step, grid.column_step,
                     luc_row_of(frame, part.y + y) + part.x, part.width);
    } else if (scaled.width * 2 == frame->width && scaled.height * 2 == frame->height) {
        const ptrdiff_t column = (ptrdiff_t)part.x * 2;
        for (int32_t y = 0; y < part.height; y++)
            halve_row(grid.first + y * grid.row_step, grid.column_step,
                      luc_row_of(frame, (part.y + y) * 2) + column,
                      luc_row_of(frame, (part.y + y) * 2 + 1) + column, part.width);
    } else {
        luc_average(grid, frame, scaled, part);
    }
}
