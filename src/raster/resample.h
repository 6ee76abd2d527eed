/* Parts of a frame at another size, written in any of the four orientations. */
#ifndef LUC_RASTER_RESAMPLE_H
#define LUC_RASTER_RESAMPLE_H

#include <lucero/canvas.h>

enum {
    LUC_RESAMPLE_MAX_SIDE = 512
};

/* Where the pixels go. Either step may be negative. */
typedef struct luc_pixel_grid {
    luc_pixel *first;
    ptrdiff_t column_step, row_step;
} luc_pixel_grid;

/* Writes `part`, at most LUC_RESAMPLE_MAX_SIDE each way, of the frame scaled to `scaled`. Each
 * pixel is the mean of those that it covers, weighted by their shares of it. The mean is rounded
 * once, with halves going to the even level, so that a picture gets neither darker nor lighter. */
void luc_resample(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part);

/* The same, without the short cuts for equal and for halved sizes. */
void luc_average(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part);

static inline const luc_pixel *luc_row_of(const luc_bitmap *bitmap, int32_t y)
{
    return bitmap->pixels + (size_t)y * (bitmap->stride_bytes / sizeof(luc_pixel));
}

static inline uint32_t luc_swap_halves(uint32_t word)
{
    return word << 16 | word >> 16;
}

#endif
