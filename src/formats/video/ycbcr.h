/* From Theora's colours, which are those of BT.601 with black at 16 and white at 235, to RGB565.
 *
 * Each channel is summed in 16 bits, as a level with a fraction: 13 bits in all when it is in
 * range. The scalar code defines the answer. */
#ifndef LUC_FORMATS_VIDEO_YCBCR_H
#define LUC_FORMATS_VIDEO_YCBCR_H

#include <lucero/canvas.h>

#include "base/numbers.h"

/* A sample's share is its product with one of these, over 256. */
enum {
    LUC_LUMA_TO_FIVE = 9277,  /* 31 / 219 * 2^16 */
    LUC_LUMA_TO_SIX = 9426,   /* 63 / 219 * 2^15 */
    LUC_RED_TO_RED = 12716,   /* 1.402 * 31 / 224 * 2^16 */
    LUC_BLUE_TO_BLUE = 16072, /* 1.772 * 31 / 224 * 2^16 */
    LUC_RED_TO_GREEN = 6582,  /* 0.714136 * 63 / 224 * 2^15 */
    LUC_BLUE_TO_GREEN = 3172, /* 0.344136 * 63 / 224 * 2^15 */
    LUC_FIVE_FRACTION_BITS = 8,
    LUC_SIX_FRACTION_BITS = 7,
    LUC_CHANNEL_TOP = (1 << 13) - 1
};

/* These move black and grey to zero, and add the half that rounds to the nearest level. */
enum {
    LUC_RED_BIAS = 128 - LUC_LUMA_TO_FIVE / 16 - LUC_RED_TO_RED / 2,
    LUC_BLUE_BIAS = 128 - LUC_LUMA_TO_FIVE / 16 - LUC_BLUE_TO_BLUE / 2,
    LUC_GREEN_BIAS = 64 - LUC_LUMA_TO_SIX / 16 + LUC_RED_TO_GREEN / 2 + LUC_BLUE_TO_GREEN / 2
};

/* Converts a row of any length, at any alignment. */
typedef void luc_ycbcr_loop(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                            const uint8_t *red, size_t count);

typedef struct luc_ycbcr_kernels {
    luc_ycbcr_loop *single; /* Each pixel has its own colour. */
    luc_ycbcr_loop *paired; /* Each two share one. */
} luc_ycbcr_kernels;

extern const luc_ycbcr_kernels luc_ycbcr_scalar, luc_ycbcr_sse2, luc_ycbcr_avx2;
extern const luc_ycbcr_kernels luc_ycbcr_armv6, luc_ycbcr_neon;

const luc_ycbcr_kernels *luc_ycbcr_kernels_for(luc_cpu cpu);

#endif
