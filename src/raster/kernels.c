#include "raster/kernels.h"

#include "base/build.h"

const luc_kernels *luc_kernels_for(luc_cpu cpu)
{
    switch (cpu) {
#if LUC_HAVE_SSE2
    case LUC_CPU_SSE2:
        return &luc_kernels_sse2;
#endif
#if LUC_HAVE_AVX2
    case LUC_CPU_AVX2:
        return &luc_kernels_avx2;
#endif
#if LUC_HAVE_ARMV6
    case LUC_CPU_ARMV6:
        return &luc_kernels_armv6;
#endif
#if LUC_HAVE_NEON
    case LUC_CPU_NEON:
        return &luc_kernels_neon;
#endif
    default:
        return &luc_kernels_scalar;
    }
}
