#include "raster/lanes_neon.h"

LUC_INLINE lanes subtract_saturating(lanes a, lanes b)
{
    return (lanes)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

#include "formats/video/ycbcr_vector.h"

const luc_ycbcr_kernels luc_ycbcr_neon = {convert_single, convert_paired};
