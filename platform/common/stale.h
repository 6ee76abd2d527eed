/* What each of a display's two buffers still lacks. A frame's damage is measured from the frame
 * before, but the buffer that is drawn in holds the one before that. */
#ifndef LUC_PLATFORM_STALE_H
#define LUC_PLATFORM_STALE_H

#include <lucero/driver.h>

enum {
    LUC_STALE_CELLS = 32 /* Along each side of the frame, at most. */
};

typedef struct luc_stale {
    luc_size frame;
    int32_t width_bits, height_bits;      /* Of a cell. */
    uint32_t lacking[2][LUC_STALE_CELLS]; /* For each buffer and row, a bit for each cell. */
    luc_rect taken[LUC_STALE_CELLS * LUC_STALE_CELLS / 2];
} luc_stale;

/* Starts, or starts again, with both buffers lacking everything. */
void luc_stale_reset(luc_stale *stale, luc_size frame);

/* Notes a frame's damage against both buffers. Call it for every frame, drawn or not. */
void luc_stale_add(luc_stale *stale, const luc_frame *frame);

/* Returns the frame with, as its damage, all that buffer 0 or 1 lacks, and counts that as drawn.
 * The rectangles do not overlap, and last until the next call. */
luc_frame luc_stale_take(luc_stale *stale, size_t buffer, const luc_frame *frame);

#endif
