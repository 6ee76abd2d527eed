/* What the tests of video share. tests/data/video/generate describes the clips. */
#ifndef TESTS_CLIPS_H
#define TESTS_CLIPS_H

#include <lucero/canvas.h>

#include "raster/pixel.h"

enum {
    COUNTER_BITS = 12,
    COUNTER_SQUARE = 8
};

/* Half a level is rounding's own, and the rest is for the sums in 16 bits. */
static inline bool is_nearest_level(uint32_t level, double share, int top)
{
    const double error = level - (share < 0 ? 0 : share > 1 ? 1 : share) * top;
    return error > -0.53 && error < 0.53;
}

/* By the definition in BT.601. */
static inline bool is_nearest_pixel(luc_pixel pixel, int luma, int blue, int red)
{
    const double y = (luma - 16) / 219.0;
    const double r = y + 1.402 * (red - 128) / 224, b = y + 1.772 * (blue - 128) / 224;
    return is_nearest_level(luc_pixel_red(pixel), r, 31) &&
           is_nearest_level(luc_pixel_green(pixel), (y - 0.299 * r - 0.114 * b) / 0.587, 63) &&
           is_nearest_level(luc_pixel_blue(pixel), b, 31);
}

/* The number that a counter's frame shows, at the top left of a picture. */
static inline int32_t read_counter(luc_bitmap picture)
{
    const luc_pixel *row =
        picture.pixels + COUNTER_SQUARE / 2 * (picture.stride_bytes / sizeof *picture.pixels);
    int32_t number = 0;
    for (int bit = 0; bit < COUNTER_BITS; bit++)
        number |= (luc_pixel_green(row[bit * COUNTER_SQUARE + COUNTER_SQUARE / 2]) > 31) << bit;
    return number;
}

#endif
