/* For 32-bit ARM without NEON. */
#include "mixer/kernels.h"

#include <arm_acle.h>

static void add(const luc_mix_run *run)
{
    luc_mix_scalar.add(run);
}

static void resample(const luc_mix_run *run)
{
    luc_mix_scalar.resample(run);
}

LUC_INLINE int16_t narrow(int32_t sum)
{
    return (int16_t)__builtin_arm_ssat((sum + (1 << (LUC_SUM_BITS - 1))) >> LUC_SUM_BITS, 16);
}

static void pack(int16_t *samples, const int32_t *left, const int32_t *right, size_t frame_count)
{
    for (size_t i = 0; i < frame_count; i++) {
        samples[2 * i] = narrow(left[i]);
        samples[2 * i + 1] = narrow(right[i]);
    }
}

const luc_mix_kernels luc_mix_armv6 = {.add = add, .resample = resample, .pack = pack};
