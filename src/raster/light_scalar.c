/* The light kernel that defines the answer. */
#include "raster/light_map.h"

LUC_INLINE luc_pixel light_pixel(uint32_t pixel, const int32_t light[3], int32_t threshold)
{
    const int32_t red = ((int32_t)luc_pixel_red(pixel) * light[0] + threshold) >> 8;
    const int32_t green = ((int32_t)luc_pixel_green(pixel) * light[1] + threshold) >> 8;
    const int32_t blue = ((int32_t)luc_pixel_blue(pixel) * light[2] + threshold) >> 8;
    return luc_pixel_pack((uint32_t)luc_min(red, 31), (uint32_t)luc_min(green, 63),
                          (uint32_t)luc_min(blue, 31));
}

static void light_row_evenly(luc_pixel *pixels, const luc_light_job *job, int32_t y)
{
    const uint16_t *thresholds = luc_dither_thresholds[y % LUC_DITHER_SIDE];
    const int32_t light[3] = {(int32_t)luc_light_channel(job->level, 0),
                              (int32_t)luc_light_channel(job->level, 1),
                              (int32_t)luc_light_channel(job->level, 2)};
    const int32_t end = job->area.x + job->area.width;
    for (int32_t x = job->area.x; x < end; x++, pixels++)
        *pixels = light_pixel(*pixels, light, thresholds[x & (LUC_DITHER_SIDE - 1)]);
}

/* Eight times the light `down` eighths of the way from a sample to the one below. */
LUC_INLINE int32_t light_below(const luc_light_level *sample, int32_t down, int channel)
{
    return (int32_t)luc_light_channel(sample[0], channel) * (LUC_LIGHT_STEP - down) +
           (int32_t)luc_light_channel(sample[LUC_LIGHT_SAMPLES], channel) * down;
}

static void light_row(luc_pixel *pixels, const luc_light_job *job, int32_t y)
{
    const uint16_t *thresholds = luc_dither_thresholds[y % LUC_DITHER_SIDE];
    const int32_t bits = job->step_bits, mask = (1 << bits) - 1;
    const int32_t stride = LUC_LIGHT_STEP >> bits, down = (y & mask) * stride;
    const int32_t end = job->area.x + job->area.width;
    int32_t x = job->area.x;
    const luc_light_level *sample = &job->samples[(y >> bits) * LUC_LIGHT_SAMPLES + (x >> bits)];
    int32_t left[3] = {light_below(sample, down, 0), light_below(sample, down, 1),
                       light_below(sample, down, 2)};

    while (x < end) {
        int32_t sums[3], slopes[3];
        sample++;
#pragma GCC unroll 3
        for (int channel = 0; channel < 3; channel++) {
            const int32_t right = light_below(sample, down, channel);
            slopes[channel] = (right - left[channel]) * stride;
            sums[channel] = left[channel] * LUC_LIGHT_STEP + slopes[channel] * (x & mask);
            left[channel] = right;
        }
        for (const int32_t stop = luc_min((x | mask) + 1, end); x < stop; x++, pixels++) {
            const int32_t light[3] = {sums[0] >> 6, sums[1] >> 6, sums[2] >> 6};
            *pixels = light_pixel(*pixels, light, thresholds[x & (LUC_DITHER_SIDE - 1)]);
            sums[0] += slopes[0];
            sums[1] += slopes[1];
            sums[2] += slopes[2];
        }
    }
}

void luc_light_scalar(const luc_light_job *job)
{
    for (int32_t row = 0; row < job->area.height; row++) {
        luc_pixel *pixels = job->pixels + row * job->stride_pixels;
        if (job->samples)
            light_row(pixels, job, job->area.y + row);
        else
            light_row_evenly(pixels, job, job->area.y + row);
    }
}
