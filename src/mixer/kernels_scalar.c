#include "mixer/kernels.h"

#define GROUP_FRAMES 8 /* As many stereo frames as fill the smallest cache line. */

/* The ARMv6 of a Pi Zero has one instruction for add_amplified, which compilers do not find. */
#if defined(__ARM_FEATURE_DSP) && (defined(__clang__) || __GNUC__ >= 10)
#include <arm_acle.h>

LUC_INLINE int32_t add_amplified(int32_t sum, int32_t sample, int32_t gain)
{
    return __smlawb(gain >> LUC_SLOPE_BITS << (16 - LUC_PRODUCT_SHIFT), sample, sum);
}
#else
LUC_INLINE int32_t add_amplified(int32_t sum, int32_t sample, int32_t gain)
{
    return sum + (sample * (gain >> LUC_SLOPE_BITS) >> LUC_PRODUCT_SHIFT);
}
#endif

/* Adds one frame to the sums and steps the run to the next. */
LUC_INLINE void add_frame(luc_mix_run *run, int32_t left, int32_t right, bool ramps)
{
    /* Both loads come first: a CPU that runs in order then has work to do while they arrive. */
    const int32_t left_sum = *run->left;
    const int32_t right_sum = *run->right;
    *run->left++ = add_amplified(left_sum, left, run->gain.left);
    *run->right++ = add_amplified(right_sum, right, run->gain.right);
    if (ramps)
        run->gain = luc_gains_after(run->gain, run->slope, 1);
}

LUC_INLINE void add_loop(luc_mix_run run, bool stereo, bool ramps)
{
    const int16_t *frame = luc_frame_at(run.source, run.phase, stereo);
    const size_t channels = stereo ? 2 : 1;
    for (; run.frame_count >= GROUP_FRAMES; run.frame_count -= GROUP_FRAMES) {
        luc_prefetch_beyond(frame);
#ifndef __OPTIMIZE_SIZE__
#pragma GCC unroll 8
#endif
        for (int i = 0; i < GROUP_FRAMES; i++, frame += channels)
            add_frame(&run, frame[0], frame[stereo], ramps);
    }
    for (; run.frame_count > 0; run.frame_count--, frame += channels)
        add_frame(&run, frame[0], frame[stereo], ramps);
}

LUC_INLINE int32_t interpolate(int32_t earlier, int32_t later, int32_t weight)
{
    return earlier + ((later - earlier) * weight >> LUC_WEIGHT_BITS);
}

LUC_INLINE void resample_loop(luc_mix_run run, bool stereo, bool ramps)
{
    for (const int32_t *const end = run.left + run.frame_count; run.left != end;) {
        const int16_t *frame = luc_frame_at(run.source, run.phase, stereo);
        const int32_t weight =
            (int32_t)(run.phase % LUC_PHASE_ONE >> (LUC_PHASE_BITS - LUC_WEIGHT_BITS));
        const int32_t left = interpolate(frame[0], frame[stereo ? 2 : 1], weight);
        add_frame(&run, left, stereo ? interpolate(frame[1], frame[3], weight) : left, ramps);
        run.phase += run.step;
    }
}

static void add(const luc_mix_run *run)
{
    LUC_MIX_SPECIALISE(add_loop, run);
}

static void resample(const luc_mix_run *run)
{
    LUC_MIX_SPECIALISE(resample_loop, run);
}

LUC_INLINE int16_t narrow(int32_t sum)
{
    const int32_t rounded = (sum + (1 << (LUC_SUM_BITS - 1))) >> LUC_SUM_BITS;
    return (int16_t)luc_clamp(rounded, INT16_MIN, INT16_MAX);
}

static void pack(int16_t *samples, const int32_t *left, const int32_t *right, size_t frame_count)
{
    for (size_t i = 0; i < frame_count; i++) {
        samples[2 * i] = narrow(left[i]);
        samples[2 * i + 1] = narrow(right[i]);
    }
}

const luc_mix_kernels luc_mix_scalar = {.add = add, .resample = resample, .pack = pack};
