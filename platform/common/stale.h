/* What each of a display's buffers still lacks. A frame's damage is measured from the frame
 * before, but the buffer that is drawn in holds an older one. */
#ifndef LUC_PLATFORM_STALE_H
#define LUC_PLATFORM_STALE_H

#include <lucero/driver.h>

enum {
    LUC_STALE_BUFFERS = 3, /* A display need not use them all. */
    LUC_STALE_CELLS = 32   /* Along each side of the frame, at most. */
};

typedef struct luc_stale {
    luc_size frame;
    int32_t width_bits, height_bits; /* Of a cell. */
    /* For each buffer and row, a bit for each cell. */
    uint32_t lacking[LUC_STALE_BUFFERS][LUC_STALE_CELLS];
    luc_rect taken[LUC_STALE_CELLS * LUC_STALE_CELLS / 2];
} luc_stale;

/* Starts, or starts again, with every buffer lacking everything. */
void luc_stale_reset(luc_stale *stale, luc_size frame);

/* Notes a frame's damage against every buffer. Call it for every frame, drawn or not. */
void luc_stale_add(luc_stale *stale, const luc_frame *frame);

/* Returns the frame with, as its damage, all that one buffer lacks, and counts that as drawn.
 * The rectangles do not overlap, and last until the next call. */
luc_frame luc_stale_take(luc_stale *stale, size_t buffer, const luc_frame *frame);

#endif
