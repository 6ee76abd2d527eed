/* The conversion for every instruction set. Include it after its lanes and subtract_saturating. */
#ifndef LUC_FORMATS_VIDEO_YCBCR_VECTOR_H
#define LUC_FORMATS_VIDEO_YCBCR_VECTOR_H

#include <string.h>

#include "formats/video/ycbcr.h"

/* Lanes have no sign, so green is raised by this until its sum is whole. */
enum {
    GREEN_LIFT = 8192
};

typedef struct tinges {
    lanes red, green, blue;
} tinges;

LUC_INLINE lanes splat(uint16_t value)
{
    return (lanes){0} + value;
}

/* `scale` divides by 2^15, and a share is over 2^8. */
LUC_INLINE lanes load_samples(const uint8_t *samples)
{
    return load_bytes(samples) << 7;
}

LUC_INLINE tinges load_tinges(const uint8_t *blue, const uint8_t *red)
{
    const lanes blues = load_samples(blue), reds = load_samples(red);
    return (tinges){scale(reds, LUC_RED_TO_RED),
                    splat(GREEN_LIFT + LUC_GREEN_BIAS) - scale(reds, LUC_RED_TO_GREEN) -
                        scale(blues, LUC_BLUE_TO_GREEN),
                    scale(blues, LUC_BLUE_TO_BLUE)};
}

/* Clamps a sum, less its excess, in the low 13 bits. The three above are set. */
LUC_INLINE lanes limit(lanes sum, uint16_t excess)
{
    return add_saturating(subtract_saturating(sum, splat(excess)),
                          splat(UINT16_MAX - LUC_CHANNEL_TOP));
}

LUC_INLINE void convert_lanes(luc_pixel *pixels, const uint8_t *luma, tinges color)
{
    const lanes samples = load_samples(luma);
    const lanes five = scale(samples, LUC_LUMA_TO_FIVE), six = scale(samples, LUC_LUMA_TO_SIX);
    const lanes packed = (limit(five + color.red, -LUC_RED_BIAS) << 3 & 0xF800) |
                         (limit(six + color.green, GREEN_LIFT) >> 2 & 0x07E0) |
                         (limit(five + color.blue, -LUC_BLUE_BIAS) >> 8 & 0x001F);
    memcpy(pixels, &packed, sizeof packed);
}

static void convert_single(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    size_t x = 0;
    for (; x + LANES <= count; x += LANES)
        convert_lanes(pixels + x, luma + x, load_tinges(blue + x, red + x));
    luc_ycbcr_scalar.single(pixels + x, luma + x, blue + x, red + x, count - x);
}

static void convert_paired(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    const size_t step = (size_t)2 * LANES;
    size_t x = 0;
    for (; x + step <= count; x += step) {
        const tinges both = load_tinges(blue + x / 2, red + x / 2);
        convert_lanes(pixels + x, luma + x,
                      (tinges){zip_low(both.red, both.red), zip_low(both.green, both.green),
                               zip_low(both.blue, both.blue)});
        convert_lanes(pixels + x + LANES, luma + x + LANES,
                      (tinges){zip_high(both.red, both.red), zip_high(both.green, both.green),
                               zip_high(both.blue, both.blue)});
    }
    luc_ycbcr_scalar.paired(pixels + x, luma + x, blue + x / 2, red + x / 2, count - x);
}

#endif
