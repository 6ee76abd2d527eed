/* The light kernel for a CPU with no vectors. The two pixels in a word share their light, so one
 * multiplication serves both, and light is interpolated with its channels packed. */
#include "raster/light_map.h"
#include "raster/pair.h"

#ifdef __ARM_FEATURE_SIMD32
#include <arm_acle.h>
#endif

#define USED_BITS LUC_LIGHT_LEVEL(1023, 1023, 1023)
#define UPPER_BITS LUC_LIGHT_LEVEL(1022, 1022, 1022)
#define BRIGHT_BITS LUC_LIGHT_LEVEL(768, 768, 768) /* With none of them, nothing overflows. */

/* Keeps the compiler from rearranging what uses a value into more steps or more registers. */
#define HIDE(value) __asm__("" : "+r"(value))

enum {
    BLOCKS = LUC_LIGHT_SIDE / 2 /* Along a side of a square. */
};

/* Firmware that is built for size lights every pixel singly. */
#define HAS_COLUMNS LUC_HAS_RUNS_LOOPS

LUC_INLINE luc_light_level mean_down(luc_light_level a, luc_light_level b)
{
    return (a & b) + (((a ^ b) & UPPER_BITS) >> 1);
}

LUC_INLINE luc_light_level mean_up(luc_light_level a, luc_light_level b)
{
    return (a | b) - (((a ^ b) & UPPER_BITS) >> 1);
}

/* Each half of a word stops at the top of so many bits. The bits above them are left undefined. */
LUC_INLINE uint32_t saturate(uint32_t halves, int bits)
{
#ifdef __ARM_FEATURE_SIMD32
    if (bits == 13) /* Five bits never reach the sign. GCC's __usat16 macro gives a warning. */
        return (uint32_t)__builtin_arm_usat16((int32_t)halves, 13);
    return __uqadd16(halves, LUC_TWICE(0x10000U - (1U << bits)));
#else
    const uint32_t over =
        ((halves >> bits & LUC_TWICE(0xFFFFU >> bits)) + LUC_TWICE(255U)) & LUC_TWICE(256U);
    return halves | ((over << (bits - 8)) - (over >> 8));
#endif
}

/* The masks for five and six bits in each half. */
typedef struct channel_masks {
    uint32_t five, six;
} channel_masks;

LUC_INLINE channel_masks make_masks(void)
{
    channel_masks masks = {LUC_TWICE(31U), LUC_TWICE(63U)};
    HIDE(masks.five);
    HIDE(masks.six);
    return masks;
}

LUC_INLINE uint32_t light_pair(uint32_t pair, luc_light_level level, uint32_t thresholds,
                               channel_masks masks, bool is_bright)
{
    const uint32_t most = is_bright ? 1023 : 255;
    uint32_t red = (pair >> 11 & masks.five) * (level >> 20) + thresholds;
    uint32_t green = (pair >> 5 & masks.six) * (level >> 10 & most) + thresholds;
    uint32_t blue = (pair & masks.five) * (level & most) + thresholds;
    if (is_bright) {
        red = saturate(red, 13);
        green = saturate(green, 14);
        blue = saturate(blue, 13);
    }
    uint32_t lower = (green >> 8 & masks.six) << 5 | (blue >> 8 & masks.five);
    HIDE(lower);
    return lower | (red >> 8 & masks.five) << 11;
}

/* The light above and below a column of blocks. */
typedef struct column_ends {
    luc_light_level top, bottom;
} column_ends;

/* The rows between two rows of samples. */
typedef struct light_band {
    column_ends columns[BLOCKS];
    luc_rows rows;
    const luc_light_level *samples; /* The upper row, or NULL if the light is even. */
} light_band;

LUC_INLINE luc_pixel *pixel_at(const luc_light_job *job, int32_t x, int32_t y)
{
    return job->pixels + (y - job->area.y) * job->stride_pixels + (x - job->area.x);
}

LUC_INLINE luc_light_level level_between(column_ends ends, int32_t quarter)
{
    if (quarter == 0)
        return ends.top;
    const luc_light_level middle = mean_up(ends.top, ends.bottom);
    return quarter == 2 ? middle : mean_up(middle, quarter == 1 ? ends.top : ends.bottom);
}

static void light_singly(const luc_light_job *job, const light_band *band, int32_t x)
{
    for (int32_t y = band->rows.first; y < band->rows.end; y++) {
        const luc_light_level level =
            level_between(band->columns[x >> 1], luc_light_quarter(y, job->step_bits));
        const uint32_t threshold =
            luc_dither_thresholds[y & (LUC_DITHER_SIDE - 1)][x & (LUC_DITHER_SIDE - 1)];
        luc_pixel *pixel = pixel_at(job, x, y);
        *pixel = (luc_pixel)light_pair(*pixel, level, threshold, make_masks(), true);
    }
}

LUC_INLINE void light_word(luc_pixel *pixels, luc_light_level level, const uint16_t *thresholds,
                           channel_masks masks, bool is_bright)
{
    luc_pair_store(pixels, light_pair(luc_pair_load(pixels), level, luc_pair_load(thresholds),
                                      masks, is_bright));
}

typedef enum cell_kind {
    CELL_FLAT, /* Dim, and the same all the way down. */
    CELL_DIM,
    CELL_BRIGHT
} cell_kind;

LUC_INLINE cell_kind kind_of_cell(const light_band *band, int32_t cell)
{
    if (!band->samples)
        return band->columns[0].top & BRIGHT_BITS ? CELL_BRIGHT : CELL_FLAT;
    const luc_light_level *above = band->samples + cell, *below = above + LUC_LIGHT_SAMPLES;
    if ((above[0] | above[1] | below[0] | below[1]) & BRIGHT_BITS)
        return CELL_BRIGHT;
    return above[0] == below[0] && above[1] == below[1] ? CELL_FLAT : CELL_DIM;
}

/* Some columns of blocks, in all eight rows of the longest step. There is at least one. */
typedef struct column_run {
    luc_pixel *pixels;
    ptrdiff_t stride;
    const column_ends *first, *end;
    const uint16_t *thresholds; /* Of the first column's first row. */
} column_run;

LUC_INLINE void light_columns(column_run run, cell_kind kind)
{
    const channel_masks masks = make_masks();
    do {
        const column_ends ends = *run.first++;
#pragma GCC unroll 8
        for (int32_t y = 0; y < LUC_LIGHT_STEP; y++) {
            HIDE(run.pixels);
            light_word(run.pixels, kind == CELL_FLAT ? ends.top : level_between(ends, y / 2),
                       run.thresholds + (ptrdiff_t)(y % LUC_DITHER_SIDE) * LUC_DITHER_COLUMNS,
                       masks, kind == CELL_BRIGHT);
            run.pixels += y + 1 < LUC_LIGHT_STEP ? run.stride : 2 - y * run.stride;
        }
        run.thresholds += 2;
    } while (run.first < run.end);
}

/* These are apart, so that each has all the registers. */
__attribute__((noinline)) static void light_flat_columns(const column_run *run)
{
    light_columns(*run, CELL_FLAT);
}

__attribute__((noinline)) static void light_dim_columns(const column_run *run)
{
    light_columns(*run, CELL_DIM);
}

__attribute__((noinline)) static void light_bright_columns(const column_run *run)
{
    light_columns(*run, CELL_BRIGHT);
}

static void light_whole_band(const luc_light_job *job, const light_band *band, int32_t x,
                             int32_t end)
{
    while (x < end) {
        const cell_kind kind = kind_of_cell(band, x >> LUC_LIGHT_STEP_BITS);
        int32_t stop = (x | (LUC_LIGHT_STEP - 1)) + 1;
        while (stop < end && kind_of_cell(band, stop >> LUC_LIGHT_STEP_BITS) == kind)
            stop += LUC_LIGHT_STEP;
        stop = luc_min(stop, end);
        const column_run run = {pixel_at(job, x, band->rows.first), job->stride_pixels,
                                &band->columns[x >> 1], &band->columns[stop >> 1],
                                &luc_dither_thresholds[0][x]};
        if (kind == CELL_FLAT)
            light_flat_columns(&run);
        else if (kind == CELL_DIM)
            light_dim_columns(&run);
        else
            light_bright_columns(&run);
        x = stop;
    }
}

static void light_part_of_band(const luc_light_job *job, const light_band *band, int32_t x,
                               int32_t end)
{
    const channel_masks masks = make_masks();
    for (int32_t y = band->rows.first; y < band->rows.end; y++) {
        const int32_t quarter = luc_light_quarter(y, job->step_bits);
        const uint16_t *thresholds = luc_dither_thresholds[y & (LUC_DITHER_SIDE - 1)];
        luc_pixel *pixels = pixel_at(job, x, y);
        for (int32_t block = x >> 1; block < end >> 1; block++, pixels += 2)
            light_word(pixels, level_between(band->columns[block], quarter),
                       &thresholds[(block & 1) << 1], masks, true);
    }
}

static void light_across(const luc_light_job *job, const light_band *band)
{
    int32_t x = job->area.x;
    const int32_t end = x + job->area.width;
    if (HAS_COLUMNS) {
        if (x & 1)
            light_singly(job, band, x++);
        if (band->rows.end - band->rows.first == LUC_LIGHT_STEP)
            light_whole_band(job, band, x, end & ~1);
        else
            light_part_of_band(job, band, x, end & ~1);
        x = luc_max(x, end & ~1);
    }
    for (; x < end; x++)
        light_singly(job, band, x);
}

LUC_INLINE void move_down(column_ends *ends, luc_light_level bottom)
{
    *ends = (column_ends){ends->bottom, bottom};
}

/* Spreads a row of samples along the bottom of a band, whose old bottom becomes its top. */
static void spread_row(light_band *band, const luc_light_level *samples, int32_t step_bits)
{
    column_ends *columns = band->columns;
    for (int32_t cell = 0; cell < LUC_LIGHT_CELLS; cell++) {
        const luc_light_level left = samples[cell] & USED_BITS;
        const luc_light_level right = samples[cell + 1] & USED_BITS;
        const luc_light_level middle = mean_down(left, right);
        move_down(columns++, left);
        if (step_bits == LUC_LIGHT_STEP_BITS) {
            move_down(columns++, mean_down(left, middle));
            move_down(columns++, middle);
            move_down(columns++, mean_down(middle, right));
        } else if (step_bits == LUC_LIGHT_STEP_BITS - 1) {
            move_down(columns++, middle);
        }
    }
}

void luc_light_scalar(const luc_light_job *job)
{
    const int32_t bits = job->step_bits, end = job->area.y + job->area.height;
    light_band band;
    for (int32_t block = 0; block < BLOCKS; block++)
        band.columns[block] = (column_ends){job->level & USED_BITS, job->level & USED_BITS};
    band.samples = job->samples;
    if (band.samples)
        spread_row(&band, &job->samples[(ptrdiff_t)(job->area.y >> bits) * LUC_LIGHT_SAMPLES],
                   bits);
    for (int32_t y = job->area.y; y < end; y = band.rows.end) {
        band.rows = (luc_rows){y, luc_min(((y >> bits) + 1) << bits, end)};
        if (band.samples) {
            band.samples = &job->samples[(ptrdiff_t)(y >> bits) * LUC_LIGHT_SAMPLES];
            spread_row(&band, band.samples + LUC_LIGHT_SAMPLES, bits);
        }
        light_across(job, &band);
    }
}
