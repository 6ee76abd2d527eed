/* For 32-bit ARM without NEON. Resampling and ramps are left to the scalar loops, which have the
 * same multiplication there and spend their time on each frame's own weight and gain. */
#include "mixer/kernels.h"

#include <string.h>

enum {
    GROUP_FRAMES = 4
};

/* Adds four samples, amplified, to four sums, and steps past those. `even` and `odd` say which half
 * of its word each sample is in: "b" for the bottom or "t" for the top. */
#define ADD_FOUR(sums, factor, even, odd, word0, word1, word2, word3)              \
    __asm__ volatile("ldm %0, {r4-r7}\n"                                           \
                     "smlaw" even " r4, %1, %2, r4\n"                              \
                     "smlaw" odd " r5, %1, %3, r5\n"                               \
                     "smlaw" even " r6, %1, %4, r6\n"                              \
                     "smlaw" odd " r7, %1, %5, r7\n"                               \
                     "stm %0!, {r4-r7}"                                            \
                     : "+r"(sums)                                                  \
                     : "r"(factor), "r"(word0), "r"(word1), "r"(word2), "r"(word3) \
                     : "r4", "r5", "r6", "r7", "memory")

/* The instruction drops 16 bits of its product. */
LUC_INLINE int32_t factor_of(int32_t gain)
{
    return gain >> LUC_SLOPE_BITS << (16 - LUC_PRODUCT_SHIFT);
}

LUC_INLINE uint32_t word_at(const int16_t *samples, size_t index)
{
    uint32_t word;
    memcpy(&word, samples + 2 * index, sizeof word);
    return word;
}

/* Returns the number of frames done. */
LUC_INLINE uint32_t add_groups(luc_mix_run run, bool stereo)
{
    const int32_t left_factor = factor_of(run.gain.left);
    const int32_t right_factor = factor_of(run.gain.right);
    const int16_t *samples = luc_frame_at(run.source, run.phase, stereo);
    for (uint32_t groups = run.frame_count / GROUP_FRAMES; groups > 0; groups--) {
        luc_prefetch_beyond(samples);
        const uint32_t first = word_at(samples, 0);
        const uint32_t second = word_at(samples, 1);
        if (stereo) {
            const uint32_t third = word_at(samples, 2);
            const uint32_t fourth = word_at(samples, 3);
            ADD_FOUR(run.left, left_factor, "b", "b", first, second, third, fourth);
            ADD_FOUR(run.right, right_factor, "t", "t", first, second, third, fourth);
        } else {
            ADD_FOUR(run.left, left_factor, "b", "t", first, first, second, second);
            ADD_FOUR(run.right, right_factor, "b", "t", first, first, second, second);
        }
        samples += stereo ? 2 * GROUP_FRAMES : GROUP_FRAMES;
    }
    return run.frame_count / GROUP_FRAMES * GROUP_FRAMES;
}

static void add(const luc_mix_run *run)
{
    uint32_t done = 0;
    if (!run->slope.left && !run->slope.right)
        done = run->stereo ? add_groups(*run, true) : add_groups(*run, false);
    luc_mix_finish(luc_mix_scalar.add, run, done);
}

static void resample(const luc_mix_run *run)
{
    luc_mix_scalar.resample(run);
}

/* The rounding shift and the saturation are one instruction. */
LUC_INLINE int16_t narrow(int32_t sum)
{
    int32_t sample;
    __asm__("ssat %0, #16, %1, asr %2"
            : "=r"(sample)
            : "r"(sum + (1 << (LUC_SUM_BITS - 1))), "I"(LUC_SUM_BITS));
    return (int16_t)sample;
}

static void pack(int16_t *samples, const int32_t *left, const int32_t *right, size_t frame_count)
{
    for (; frame_count > 0; frame_count--) {
        *samples++ = narrow(*left++);
        *samples++ = narrow(*right++);
    }
}

const luc_mix_kernels luc_mix_armv6 = {.add = add, .resample = resample, .pack = pack};
