/* The vector kernel for light maps. Each row of samples is spread over the pixels once. A vector
 * then goes down the band between two such rows, and finds its light by taking means. */
#ifndef LUC_RASTER_VECTOR_LIGHT_H
#define LUC_RASTER_VECTOR_LIGHT_H

#include "raster/light_map.h"
#include "raster/vector_blend.h"

typedef uint16_t cell_lanes __attribute__((vector_size(2 * LUC_LIGHT_STEP)));
typedef uint32_t cell_levels __attribute__((vector_size(4 * LUC_LIGHT_CELLS)));

/* The light at each pixel along a row of samples. */
typedef struct light_line {
    uint16_t channels[3][LUC_LIGHT_SIDE];
} light_line;

typedef struct light_lanes {
    lanes red, green, blue;
} light_lanes;

/* With a short step, a cell's spare lanes are overwritten by the next cell's. */
LUC_INLINE void spread_samples(light_line *line, const luc_light_level *samples, int32_t step_bits)
{
    const cell_lanes quarters = (cell_lanes){0, 0, 1, 1, 2, 2, 3, 3}
                                << (LUC_LIGHT_STEP_BITS - step_bits);
    cell_levels first, second;
    memcpy(&first, samples, sizeof first);
    memcpy(&second, samples + 1, sizeof second);
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++) {
        const int shift = 20 - 10 * channel;
        const cell_lanes lefts = __builtin_convertvector(first >> shift, cell_lanes) & 1023;
        const cell_lanes rights = __builtin_convertvector(second >> shift, cell_lanes) & 1023;
        const cell_lanes starts = lefts * 4, rises = rights - lefts;
#pragma GCC unroll 8
        for (int32_t cell = 0; cell < LUC_LIGHT_CELLS; cell++) {
            const cell_lanes spread = (starts[cell] + rises[cell] * quarters) >> 2;
            memcpy(&line->channels[channel][cell << step_bits], &spread, sizeof spread);
        }
    }
}

LUC_INLINE lanes light_pixels(lanes pixels, light_lanes light, lanes thresholds)
{
    const lanes red = (pixels >> 11) * light.red, green = (pixels >> 5 & 63) * light.green;
    const lanes blue = (pixels & BLUE) * light.blue;
#ifdef HAS_PACK_256THS
    return pack_256ths(red + thresholds, green + thresholds, blue + thresholds);
#else
    /* The bits above a channel are set before it is added, so that the lane's limit is its own. */
    const lanes five_bits = thresholds | 0xE000, six_bits = thresholds | 0xC000;
    return (add_saturating(red, five_bits) << 3 & RED) |
           (add_saturating(green, six_bits) >> 3 & GREEN) |
           (add_saturating(blue, five_bits) >> 8 & BLUE);
#endif
}

LUC_INLINE light_lanes load_light(const light_line *line, int32_t x)
{
    return (light_lanes){load(&line->channels[0][x]), load(&line->channels[1][x]),
                         load(&line->channels[2][x])};
}

LUC_INLINE light_lanes mean_light(light_lanes a, light_lanes b)
{
    return (light_lanes){mean_up(a.red, b.red), mean_up(a.green, b.green), mean_up(a.blue, b.blue)};
}

LUC_INLINE lanes load_thresholds(int32_t x, int32_t y)
{
    return load(&luc_dither_thresholds[y & (LUC_DITHER_SIDE - 1)][x & (LUC_DITHER_SIDE - 1)]);
}

/* The rows between two lines of light. */
typedef struct light_band {
    const light_line *above, *below;
    luc_rows rows;
    luc_pixel *pixels; /* At the area's left, in the first of those rows. */
} light_band;

/* Both rows are loaded first, so that a CPU which runs in order has two chains to interleave. */
LUC_INLINE luc_pixel *light_two_rows(luc_pixel *pixels, ptrdiff_t stride, light_lanes light,
                                     const lanes thresholds[2])
{
    const lanes upper = load(pixels), lower = load(pixels + stride);
    store(pixels, light_pixels(upper, light, thresholds[0]));
    store(pixels + stride, light_pixels(lower, light, thresholds[1]));
    return pixels + stride;
}

/* The usual case: all eight rows of the longest step. Returns where whole vectors end. */
LUC_INLINE int32_t light_whole_band(const luc_light_job *job, light_band band)
{
    const ptrdiff_t stride = job->stride_pixels;
    int32_t x = job->area.x;
    const lanes thresholds[] = {load_thresholds(x, 0), load_thresholds(x, 1), load_thresholds(x, 2),
                                load_thresholds(x, 3)};
    for (; x <= job->area.x + job->area.width - LANES; x += LANES, band.pixels += LANES) {
        const light_lanes top = load_light(band.above, x), bottom = load_light(band.below, x);
        const light_lanes middle = mean_light(top, bottom);
        luc_pixel *last = light_two_rows(band.pixels, stride, top, thresholds);
        last = light_two_rows(last + stride, stride, mean_light(top, middle), thresholds + 2);
        last = light_two_rows(last + stride, stride, middle, thresholds);
        light_two_rows(last + stride, stride, mean_light(middle, bottom), thresholds + 2);
    }
    return x;
}

/* Any rows, for a vector of which the first `done_lanes` are lit already. */
LUC_INLINE void light_strip(const luc_light_job *job, light_band band, int32_t x,
                            int32_t done_lanes)
{
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const lanes is_done = (lanes)(load(numbers) < (uint16_t)done_lanes);
    const light_lanes top = load_light(band.above, x), bottom = load_light(band.below, x);
    const light_lanes middle = mean_light(top, bottom);
    const light_lanes quarters[] = {top, mean_light(top, middle), middle,
                                    mean_light(middle, bottom)};
    ptrdiff_t at = x - job->area.x;
    for (int32_t y = band.rows.first; y < band.rows.end; y++, at += job->stride_pixels) {
        const lanes under = load(band.pixels + at);
        const lanes lit = light_pixels(under, quarters[luc_light_quarter(y, job->step_bits)],
                                       load_thresholds(x, y));
        store(band.pixels + at, choose(is_done, under, lit));
    }
}

LUC_INLINE void light_across(const luc_light_job *job, light_band band)
{
    const int32_t end = job->area.x + job->area.width;
    const bool is_whole = band.rows.end - band.rows.first == LUC_LIGHT_STEP;
    for (int32_t x = is_whole ? light_whole_band(job, band) : job->area.x; x < end; x += LANES) {
        const int32_t start = luc_min(x, end - LANES);
        light_strip(job, band, start, x - start);
    }
}

static void spread_evenly(light_line *line, luc_light_level level)
{
    for (int channel = 0; channel < 3; channel++) {
        for (int32_t x = 0; x < LUC_LIGHT_SIDE; x += LANES)
            store(&line->channels[channel][x], splat((uint16_t)luc_light_channel(level, channel)));
    }
}

/* Out of line, or the compiler would spill the work that it shares with shorter steps. */
__attribute__((noinline)) static void spread_long_steps(light_line *line,
                                                        const luc_light_level *samples)
{
    spread_samples(line, samples, LUC_LIGHT_STEP_BITS);
}

static void spread_row(light_line *line, const luc_light_job *job, int32_t row)
{
    const ptrdiff_t first = (ptrdiff_t)row * LUC_LIGHT_SAMPLES;
    if (!job->samples)
        spread_evenly(line, job->level);
    else if (job->step_bits == LUC_LIGHT_STEP_BITS)
        spread_long_steps(line, &job->samples[first]);
    else
        spread_samples(line, &job->samples[first], job->step_bits);
}

static void light_wide(const luc_light_job *original)
{
    const luc_light_job job = *original;
    const int32_t bits = job.step_bits, end = job.area.y + job.area.height;
    light_line lines[2], *above = &lines[0];
    spread_row(above, original, job.area.y >> bits);
    for (int32_t y = job.area.y; y < end;) {
        const int32_t next = (y >> bits) + 1;
        const luc_rows rows = {y, luc_min(next << bits, end)};
        light_line *below = above;
        if (job.samples) {
            below = &lines[above == &lines[0]];
            spread_row(below, original, next);
        }
        light_across(&job, (light_band){above, below, rows,
                                        job.pixels + (y - job.area.y) * job.stride_pixels});
        above = below;
        y = rows.end;
    }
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
