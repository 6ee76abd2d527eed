/* Multiplying by a light map, which is cut into squares so that damage stays near a change.
 *
 * Each block of 2x2 pixels has the light of its top left. That is interpolated across, rounding
 * down, and then down, rounding up; a kernel may take means of means, which give the same. A
 * channel becomes (channel * light + threshold) / 256, stopping at its top. The thresholds average
 * a half, so an area keeps its mean, and they are below 256, so full light changes nothing. */
#ifndef LUC_RASTER_LIGHT_MAP_H
#define LUC_RASTER_LIGHT_MAP_H

#include <lucero/draw.h>

#include "raster/command.h"

enum {
    LUC_LIGHT_SAMPLES = LUC_LIGHT_CELLS + 1, /* Along a side of a square. */
    LUC_LIGHT_STEP = 1 << LUC_LIGHT_STEP_BITS,
    LUC_LIGHT_SIDE = LUC_LIGHT_CELLS * LUC_LIGHT_STEP,
    LUC_DITHER_SIDE = 4,
    /* Repeated across a square, or in firmware just so that a vector can start at any column. */
    LUC_DITHER_COLUMNS = LUC_HAS_RUNS_LOOPS ? LUC_LIGHT_SIDE : 20
};

#define LUC_WHITE_LIGHT LUC_LIGHT_LEVEL(LUC_FULL_LIGHT, LUC_FULL_LIGHT, LUC_FULL_LIGHT)

extern const uint16_t luc_dither_thresholds[LUC_DITHER_SIDE][LUC_DITHER_COLUMNS];

/* Channel 0 is red, 1 green and 2 blue. */
LUC_INLINE uint32_t luc_light_channel(luc_light_level level, int channel)
{
    return level >> (20 - 10 * channel) & 1023;
}

/* How many quarters of the way from one sample to the next a pixel's block is. */
LUC_INLINE int32_t luc_light_quarter(int32_t pixel, int32_t step_bits)
{
    return (pixel >> 1) << (LUC_LIGHT_STEP_BITS - step_bits) & 3;
}

/* `area` lies within the command's bounds. */
void luc_light_paint(const luc_target *target, const luc_command *command, luc_rect area);

#endif
