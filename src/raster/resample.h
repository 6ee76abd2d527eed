/* Parts of a frame at another size, written in any of the four orientations. */
#ifndef LUC_RASTER_RESAMPLE_H
#define LUC_RASTER_RESAMPLE_H

#include <lucero/canvas.h>

enum {
    LUC_RESAMPLE_MAX_WIDTH = 512
};

/* Where the pixels go. Either step may be negative. */
typedef struct luc_pixel_grid {
    luc_pixel *first;
    ptrdiff_t column_step, row_step;
} luc_pixel_grid;

/* Writes `part` of the frame as it is when scaled to `scaled`. Each pixel is the mean of those that
 * it covers, weighted by their shares of it. The mean is rounded once, with halves going to the
 * even level, so that a picture gets neither darker nor lighter. */
void luc_resample(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part);

#endif
