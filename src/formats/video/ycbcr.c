#include "formats/video/ycbcr.h"

#include "base/build.h"
#include "raster/pixel.h"

/* What a colour adds to each channel. */
typedef struct tinge {
    int32_t red, green, blue;
} tinge;

LUC_INLINE int32_t share(int32_t sample, int32_t factor)
{
    return sample * factor >> 8;
}

LUC_INLINE tinge tinge_of(int32_t blue, int32_t red)
{
    return (tinge){LUC_RED_BIAS + share(red, LUC_RED_TO_RED),
                   LUC_GREEN_BIAS - share(red, LUC_RED_TO_GREEN) - share(blue, LUC_BLUE_TO_GREEN),
                   LUC_BLUE_BIAS + share(blue, LUC_BLUE_TO_BLUE)};
}

LUC_INLINE luc_pixel pixel_of(int32_t luma, tinge color)
{
    int32_t red = share(luma, LUC_LUMA_TO_FIVE) + color.red;
    int32_t green = share(luma, LUC_LUMA_TO_SIX) + color.green;
    int32_t blue = share(luma, LUC_LUMA_TO_FIVE) + color.blue;
    /* Black and white are half a level inside the range, so few pixels of a picture leave it. */
    if (__builtin_expect((red | green | blue) & ~LUC_CHANNEL_TOP, 0)) {
        red = luc_clamp(red, 0, LUC_CHANNEL_TOP);
        green = luc_clamp(green, 0, LUC_CHANNEL_TOP);
        blue = luc_clamp(blue, 0, LUC_CHANNEL_TOP);
    }
    return luc_pixel_pack((uint32_t)red >> LUC_FIVE_FRACTION_BITS,
                          (uint32_t)green >> LUC_SIX_FRACTION_BITS,
                          (uint32_t)blue >> LUC_FIVE_FRACTION_BITS);
}

static void convert_single(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    for (size_t x = 0; x < count; x++)
        pixels[x] = pixel_of(luma[x], tinge_of(blue[x], red[x]));
}

static void convert_paired(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    const size_t pairs = count / 2;
    for (size_t pair = 0; pair < pairs; pair++) {
        const tinge color = tinge_of(blue[pair], red[pair]);
        pixels[2 * pair] = pixel_of(luma[2 * pair], color);
        pixels[2 * pair + 1] = pixel_of(luma[2 * pair + 1], color);
    }
    convert_single(pixels + 2 * pairs, luma + 2 * pairs, blue + pairs, red + pairs, count % 2);
}

const luc_ycbcr_kernels luc_ycbcr_scalar = {convert_single, convert_paired};

const luc_ycbcr_kernels *luc_ycbcr_kernels_for(luc_cpu cpu)
{
    const luc_ycbcr_kernels *const tiers[LUC_CPU_NEON + 1] = {
        [LUC_CPU_SCALAR] = &luc_ycbcr_scalar,
#if LUC_HAVE_SSE2
        [LUC_CPU_SSE2] = &luc_ycbcr_sse2,
#endif
#if LUC_HAVE_AVX2
        [LUC_CPU_AVX2] = &luc_ycbcr_avx2,
#endif
#if LUC_HAVE_ARMV6
        [LUC_CPU_ARMV6] = &luc_ycbcr_armv6,
#endif
#if LUC_HAVE_NEON
        [LUC_CPU_NEON] = &luc_ycbcr_neon,
#endif
    };
    return tiers[cpu];
}
