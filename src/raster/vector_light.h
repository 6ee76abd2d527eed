/* The vector kernel for light maps. Each row of samples is spread over the pixels once. A vector
 * then goes down the band between two such rows, and its light changes by additions. */
#ifndef LUC_RASTER_VECTOR_LIGHT_H
#define LUC_RASTER_VECTOR_LIGHT_H

#include "raster/light_map.h"
#include "raster/vector_blend.h"

typedef uint16_t cell_lanes __attribute__((vector_size(2 * LUC_LIGHT_STEP)));

/* Eight times the light at each pixel along a row of samples. */
typedef struct light_line {
    uint16_t channels[3][LUC_LIGHT_SIDE];
} light_line;

typedef struct light_lanes {
    lanes red, green, blue;
} light_lanes;

/* With a short step, a cell's spare lanes are overwritten by the next cell's. */
LUC_INLINE void spread_samples(light_line *line, const luc_light_level *samples, int32_t step_bits)
{
    const cell_lanes eighths = (cell_lanes){0, 1, 2, 3, 4, 5, 6, 7}
                               << (LUC_LIGHT_STEP_BITS - step_bits);
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++) {
        cell_lanes left = (cell_lanes){0} + (uint16_t)luc_light_channel(samples[0], channel);
#pragma GCC unroll 8
        for (int32_t cell = 0; cell < LUC_LIGHT_CELLS; cell++) {
            const cell_lanes right =
                (cell_lanes){0} + (uint16_t)luc_light_channel(samples[cell + 1], channel);
            const cell_lanes spread = left * LUC_LIGHT_STEP + (right - left) * eighths;
            memcpy(&line->channels[channel][cell << step_bits], &spread, sizeof spread);
            left = right;
        }
    }
}

/* The bits above a channel are set before it is added, so that the lane's limit is its own. */
LUC_INLINE lanes light_pixels(lanes pixels, light_lanes light, lanes thresholds)
{
    const lanes five_bits = thresholds | 0xE000, six_bits = thresholds | 0xC000;
    return (add_saturating((pixels >> 11) * light.red, five_bits) << 3 & RED) |
           (add_saturating((pixels >> 5 & 63) * light.green, six_bits) >> 3 & GREEN) |
           (add_saturating((pixels & BLUE) * light.blue, five_bits) >> 8 & BLUE);
}

/* A vector's way down some rows. Its light is in 64ths. */
typedef struct light_strip {
    light_lanes light, slope;
    int32_t x;
    luc_rows rows;
    int32_t done_lanes; /* Those that the strip before it has lit. */
} light_strip;

LUC_INLINE void light_down(const luc_light_job *job, light_strip strip, bool overlaps)
{
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const lanes is_done = (lanes)(load(numbers) < (uint16_t)strip.done_lanes);
    const int32_t phase = strip.x & (LUC_DITHER_SIDE - 1);
    ptrdiff_t at = (strip.rows.first - job->area.y) * job->stride_pixels + strip.x - job->area.x;
    for (int32_t y = strip.rows.first; y < strip.rows.end; y++, at += job->stride_pixels) {
        const light_lanes light = {strip.light.red >> 6, strip.light.green >> 6,
                                   strip.light.blue >> 6};
        const lanes under = load(job->pixels + at);
        const lanes lit = light_pixels(
            under, light, load(&luc_dither_thresholds[y & (LUC_DITHER_SIDE - 1)][phase]));
        store(job->pixels + at, overlaps ? choose(is_done, under, lit) : lit);
        strip.light.red += strip.slope.red;
        strip.light.green += strip.slope.green;
        strip.light.blue += strip.slope.blue;
    }
}

LUC_INLINE light_lanes load_light(const light_line *line, int32_t x)
{
    return (light_lanes){load(&line->channels[0][x]), load(&line->channels[1][x]),
                         load(&line->channels[2][x])};
}

/* `above` is NULL if the light is even. */
LUC_INLINE light_strip start_strip(const luc_light_job *job, const light_line *above,
                                   const light_line *below, luc_rows rows, int32_t x)
{
    light_strip strip = {.x = x, .rows = rows};
    if (!above) {
        strip.light = (light_lanes){splat((uint16_t)(luc_light_channel(job->level, 0) << 6)),
                                    splat((uint16_t)(luc_light_channel(job->level, 1) << 6)),
                                    splat((uint16_t)(luc_light_channel(job->level, 2) << 6))};
        return strip;
    }
    const light_lanes top = load_light(above, x), bottom = load_light(below, x);
    const uint16_t stride = (uint16_t)(LUC_LIGHT_STEP >> job->step_bits);
    const uint16_t skipped = (uint16_t)(rows.first & ((1 << job->step_bits) - 1));
    strip.slope =
        (light_lanes){(bottom.red - top.red) * stride, (bottom.green - top.green) * stride,
                      (bottom.blue - top.blue) * stride};
    strip.light = (light_lanes){top.red * LUC_LIGHT_STEP + strip.slope.red * skipped,
                                top.green * LUC_LIGHT_STEP + strip.slope.green * skipped,
                                top.blue * LUC_LIGHT_STEP + strip.slope.blue * skipped};
    return strip;
}

LUC_INLINE void light_band(const luc_light_job *job, const light_line *above,
                           const light_line *below, luc_rows rows)
{
    const int32_t last = job->area.x + job->area.width - LANES;
    int32_t x = job->area.x;
    for (; x <= last; x += LANES)
        light_down(job, start_strip(job, above, below, rows, x), false);
    if (x - last < LANES) {
        light_strip tail = start_strip(job, above, below, rows, last);
        tail.done_lanes = x - last;
        light_down(job, tail, true);
    }
}

LUC_INLINE void light_bands(const luc_light_job *job, bool is_even)
{
    const int32_t bits = job->step_bits, end = job->area.y + job->area.height;
    light_line lines[2];
    int32_t band = job->area.y >> bits;
    if (!is_even)
        spread_samples(&lines[band & 1], &job->samples[(ptrdiff_t)band * LUC_LIGHT_SAMPLES], bits);
    for (; band << bits < end; band++) {
        const int32_t next = band + 1;
        const luc_rows rows = {luc_max(band << bits, job->area.y), luc_min(next << bits, end)};
        if (!is_even)
            spread_samples(&lines[next & 1], &job->samples[(ptrdiff_t)next * LUC_LIGHT_SAMPLES],
                           bits);
        light_band(job, is_even ? NULL : &lines[band & 1], &lines[next & 1], rows);
    }
}

static void light_wide(const luc_light_job *original)
{
    const luc_light_job job = *original;
    if (job.samples)
        light_bands(&job, false);
    else
        light_bands(&job, true);
}

/* A scrolling frame has slivers of squares at its sides. They are lit in a wider copy. */
static void light_sliver(const luc_light_job *job)
{
    luc_pixel copy[LUC_LIGHT_SIDE][LANES] = {{0}};
    luc_light_job wide = *job;
    wide.pixels = copy[0];
    wide.stride_pixels = LANES;
    wide.area.x = luc_min(job->area.x, (LUC_LIGHT_CELLS << job->step_bits) - LANES);
    wide.area.width = LANES;

    const int32_t skipped = job->area.x - wide.area.x;
    const size_t row_bytes = (size_t)job->area.width * sizeof(luc_pixel);
    for (int32_t row = 0; row < job->area.height; row++)
        memcpy(&copy[row][skipped], job->pixels + row * job->stride_pixels, row_bytes);
    light_wide(&wide);
    for (int32_t row = 0; row < job->area.height; row++)
        memcpy(job->pixels + row * job->stride_pixels, &copy[row][skipped], row_bytes);
}

static void light(const luc_light_job *job)
{
    if (job->area.width < LANES)
        light_sliver(job);
    else
        light_wide(job);
}

#endif
