#include "raster/lanes_avx2.h"

LUC_INLINE lanes subtract_saturating(lanes a, lanes b)
{
    return (lanes)_mm256_subs_epu16((__m256i)a, (__m256i)b);
}

#include "formats/video/ycbcr_vector.h"

const luc_ycbcr_kernels luc_ycbcr_avx2 = {convert_single, convert_paired};
