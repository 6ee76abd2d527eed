#include "raster/lanes_sse2.h"

LUC_INLINE lanes subtract_saturating(lanes a, lanes b)
{
    return (lanes)_mm_subs_epu16((__m128i)a, (__m128i)b);
}

#include "formats/video/ycbcr_vector.h"

const luc_ycbcr_kernels luc_ycbcr_sse2 = {convert_single, convert_paired};
