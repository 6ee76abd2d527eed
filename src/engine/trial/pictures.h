/* Comparing a frame with the picture that a test expects. */
#ifndef LUC_ENGINE_TRIAL_PICTURES_H
#define LUC_ENGINE_TRIAL_PICTURES_H

#include <lucero/image.h>

#include "base/arena.h"

typedef struct luc_picture_difference {
    size_t pixel_count; /* Of those that are beyond the tolerance. */
    luc_rect bounds;    /* Round them. */
    int32_t greatest;   /* In any channel of any pixel, out of 255. */
} luc_picture_difference;

/* The two have the same size, and their strides are filled in. `marked` is NULL, or has room for
 * that many pixels and gets the frame in dim grey, with what differs in magenta. */
luc_picture_difference luc_picture_compare(const luc_image *expected, const luc_bitmap *actual,
                                           int32_t tolerance, luc_pixel *marked);

/* Pixels as a PNG file that belongs to the arena. On failure it has no bytes. */
luc_file luc_picture_encode(luc_arena *arena, const luc_bitmap *bitmap, luc_error *err);

#endif
