/* The mixer's inner loops. The scalar ones define the answer; every tier gives the same bits. */
#ifndef LUC_MIXER_KERNELS_H
#define LUC_MIXER_KERNELS_H

#include "base/numbers.h"

/* How many bits of fraction each kind of number has. */
enum {
    LUC_PHASE_BITS = 20,  /* Positions in a sound, and steps between them. */
    LUC_WEIGHT_BITS = 14, /* The share of the later of two frames. */
    LUC_GAIN_BITS = 13,   /* The factor on a sample. It fits in 15 bits. */
    LUC_SLOPE_BITS = 16,  /* A gain is kept with this many more, so that it can creep. */
    LUC_SUM_BITS = 5,     /* Sums of voices. 256 of the loudest fit in 32 bits. */
};
#define LUC_PHASE_ONE (UINT32_C(1) << LUC_PHASE_BITS)
#define LUC_WEIGHT_ONE (1 << LUC_WEIGHT_BITS)
#define LUC_PRODUCT_SHIFT (LUC_GAIN_BITS - LUC_SUM_BITS)

/* So that a phase fits in 32 bits, one step past the end too. */
#define LUC_MAX_RUN_SOURCE_FRAMES 2048
#define LUC_MAX_STEP (256 * LUC_PHASE_ONE)

typedef struct luc_gains {
    int32_t left, right;
} luc_gains;

/* A stretch of one voice, to be added to the sums. */
typedef struct luc_mix_run {
    int32_t *left, *right;
    uint32_t frame_count;
    const int16_t *source;
    uint32_t source_frames; /* How many may be read, which can be more than are needed. */
    bool stereo;
    uint32_t phase, step; /* Where in `source` the first frame lies, and how far on each next. */
    luc_gains gain;       /* At the first frame. Neither is ever negative. */
    luc_gains slope;      /* Added after each frame. */
} luc_mix_run;

typedef struct luc_mix_kernels {
    /* For a step of one and a whole phase. */
    void (*add)(const luc_mix_run *run);
    /* Interpolates between the frame at each phase and the one after it. */
    void (*resample)(const luc_mix_run *run);
    /* Rounds, saturates and interleaves the sums. */
    void (*pack)(int16_t *samples, const int32_t *left, const int32_t *right, size_t frame_count);
} luc_mix_kernels;

extern const luc_mix_kernels luc_mix_scalar, luc_mix_sse2, luc_mix_avx2, luc_mix_armv6,
    luc_mix_neon;

const luc_mix_kernels *luc_mix_kernels_for(luc_cpu cpu);

static inline luc_gains luc_gains_after(luc_gains gain, luc_gains slope, uint32_t frame_count)
{
    return (luc_gains){gain.left + slope.left * (int32_t)frame_count,
                       gain.right + slope.right * (int32_t)frame_count};
}

/* The source frame at or before a phase. */
LUC_INLINE const int16_t *luc_frame_at(const int16_t *source, uint32_t phase, bool stereo)
{
    return source + (size_t)(phase >> LUC_PHASE_BITS) * (stereo ? 2 : 1);
}

/* Dozens of voices, each read in short bursts, are more than a CPU's own prefetcher follows. On x86
 * a voice's next block is fetched into level 2. A small ARM's cache would lose it by then. */
#if defined(__x86_64__) || defined(__i386__)
enum {
    LUC_PREFETCH_BYTES = 2048,
    LUC_PREFETCH_LOCALITY = 2
};
#else
enum {
    LUC_PREFETCH_BYTES = 192,
    LUC_PREFETCH_LOCALITY = 3
};
#endif

LUC_INLINE void luc_prefetch_beyond(const int16_t *samples)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside the array. */
    const void *ahead = (const void *)((uintptr_t)samples + LUC_PREFETCH_BYTES);
    __builtin_prefetch(ahead, 0, LUC_PREFETCH_LOCALITY);
}

/* Hands what a vector loop left of a run to a narrower kernel. */
LUC_INLINE void luc_mix_finish(void (*kernel)(const luc_mix_run *), const luc_mix_run *run,
                               uint32_t done)
{
    if (done == run->frame_count)
        return;
    luc_mix_run rest = *run;
    rest.left += done;
    rest.right += done;
    rest.frame_count -= done;
    rest.phase += run->step * done;
    rest.gain = luc_gains_after(run->gain, run->slope, done);
    kernel(&rest);
}

/* Calls loop(run, stereo, ramps) with constants, so that each case gets a loop of its own. The
 * run is passed by value, so that stores to the sums cannot alias it. */
#define LUC_MIX_SPECIALISE(loop, run)                                             \
    ((run)->slope.left || (run)->slope.right                                      \
         ? ((run)->stereo ? loop(*(run), true, true) : loop(*(run), false, true)) \
         : ((run)->stereo ? loop(*(run), true, false) : loop(*(run), false, false)))

#endif
