#include "raster/resample.h"

#include <string.h>

#include "raster/pixel.h"
#include "raster/placement.h"

enum {
    BATCH_COLUMNS = 128,
    WHOLE_PITCH = LUC_WHOLE_SHARE << LUC_PITCH_BITS,
    /* An edge this far away is past every pixel of a part, so any further one may stand here. */
    FAR_EDGE = LUC_RESAMPLE_MAX_WIDTH * WHOLE_PITCH
};

/* The channels of a spread pixel that has been multiplied by a whole share. */
#define SUM_RED 0x001FF800U
#define SUM_GREEN 0xFFE00000U

static const luc_pixel *row_of(const luc_bitmap *frame, int32_t y)
{
    return frame->pixels + (size_t)y * (frame->stride_bytes / sizeof(luc_pixel));
}

static uint32_t swap_halves(uint32_t word)
{
    return word << 16 | word >> 16;
}

static void copy_row(luc_pixel *target, ptrdiff_t step, const luc_pixel *source, int32_t count)
{
    ptrdiff_t at = 0;
    for (; count >= 4; count -= 4, source += 4, at += 4 * step) {
        target[at] = source[0];
        target[at + step] = source[1];
        target[at + 2 * step] = source[2];
        target[at + 3 * step] = source[3];
    }
    for (; count > 0; count--, at += step)
        target[at] = *source++;
}

/* Two neighbours, spread and added. One mask takes red and blue from one and green from the other,
 * so which is which, and so the byte order, does not matter. */
LUC_INLINE uint32_t sum_of_pair(const luc_pixel *pixels)
{
    uint32_t pair;
    memcpy(&pair, pixels, sizeof pair);
    return (pair & LUC_SPREAD_CHANNELS) + (swap_halves(pair) & LUC_SPREAD_CHANNELS);
}

static void halve_row(luc_pixel *target, ptrdiff_t step, const luc_pixel *upper,
                      const luc_pixel *lower, int32_t count)
{
    for (ptrdiff_t at = 0; count > 0; count--, upper += 2, lower += 2, at += step) {
        const uint32_t sum = sum_of_pair(upper) + sum_of_pair(lower);
        target[at] = luc_pixel_gather((sum + LUC_SPREAD_ONES + (sum >> 2 & LUC_SPREAD_ONES)) >> 2);
    }
}

/* A walk along the frame's columns or rows, beside the scaled pixels that they fall in. */
typedef struct walk {
    int32_t index;
    uint32_t end; /* Where pixel `index` ends, from the start of the current scaled pixel. */
    uint32_t pitch;
} walk;

/* The first of the frame's pixels that ends inside or after a scaled pixel. */
static int32_t first_index(int64_t pitch, int32_t scaled_index)
{
    const int64_t first_share_end = (int64_t)scaled_index * WHOLE_PITCH + (1 << LUC_PITCH_BITS);
    return (int32_t)((first_share_end - 1 - luc_pitch_edge(pitch, 0)) / pitch);
}

static walk walk_from(int64_t pitch, int32_t scaled_index)
{
    const int32_t index = first_index(pitch, scaled_index);
    const int64_t end = luc_pitch_edge(pitch, index + 1) - (int64_t)scaled_index * WHOLE_PITCH;
    return (walk){index, (uint32_t)luc_min64(end, FAR_EDGE), (uint32_t)luc_min64(pitch, FAR_EDGE)};
}

/* The rows of the frame that have a share in one scaled row. */
typedef struct row_mix {
    size_t count;
    const luc_pixel *rows[LUC_WHOLE_SHARE];
    uint32_t shares[LUC_WHOLE_SHARE];
} row_mix;

static void next_mix(row_mix *mix, walk *down, const luc_bitmap *frame)
{
    mix->count = 0;
    for (uint32_t given = 0;; down->index++, down->end += down->pitch) {
        const uint32_t reach =
            down->end < WHOLE_PITCH ? down->end >> LUC_PITCH_BITS : LUC_WHOLE_SHARE;
        if (reach > given) {
            mix->rows[mix->count] = row_of(frame, down->index);
            mix->shares[mix->count++] = reach - given;
        }
        if (reach == LUC_WHOLE_SHARE)
            break;
        given = reach;
    }
    down->end -= WHOLE_PITCH;
}

/* As in sum_of_pair, one load serves two columns, whose greens change places until the end. */
LUC_INLINE void mix_pairs(uint32_t *restrict sums, const row_mix *restrict mix, size_t row_count,
                          size_t column, size_t pair_count)
{
    for (; pair_count > 0; pair_count--, column += 2) {
        uint32_t left = 0, right = 0;
#pragma GCC unroll 4
        for (size_t row = 0; row < row_count; row++) {
            const luc_pixel *const pixels = mix->rows[row] + column;
            const uint32_t pair = pixels[0] | (uint32_t)pixels[1] << 16;
            left += (pair & LUC_SPREAD_CHANNELS) * mix->shares[row];
            right += (swap_halves(pair) & LUC_SPREAD_CHANNELS) * mix->shares[row];
        }
        const uint32_t exchange = (left ^ right) & SUM_GREEN;
        *sums++ = left ^ exchange;
        *sums++ = right ^ exchange;
    }
}

/* For each of `count` columns, the sum of its spread pixels times their rows' shares. */
static void mix_rows(uint32_t *sums, const row_mix *mix, size_t column, size_t count)
{
    if (mix->count == 2)
        mix_pairs(sums, mix, 2, column, count / 2);
    else if (mix->count == 3)
        mix_pairs(sums, mix, 3, column, count / 2);
    else
        mix_pairs(sums, mix, mix->count, column, count / 2);
    if (count % 2 == 0)
        return;
    sums[count - 1] = 0;
    for (size_t row = 0; row < mix->count; row++)
        sums[count - 1] += luc_pixel_spread(mix->rows[row][column + count - 1]) * mix->shares[row];
}

/* A second multiplication by a share needs five more bits a channel, so a sum is taken apart. */
typedef struct wide_sum {
    uint32_t sides; /* Red in the top half and blue in the bottom. */
    uint32_t green;
} wide_sum;

LUC_INLINE wide_sum widen_sum(uint32_t sum)
{
    return (wide_sum){(sum & SUM_RED) << 5 | (sum & 0x3FF), sum >> 21};
}

LUC_INLINE wide_sum add_share(wide_sum total, wide_sum column, uint32_t share)
{
    return (wide_sum){total.sides + column.sides * share, total.green + column.green * share};
}

LUC_INLINE luc_pixel round_sum(wide_sum total)
{
    const uint32_t sides = total.sides + 0x01FF01FF + (total.sides >> 10 & 0x00010001);
    const uint32_t green = total.green + 0x01FF + (total.green >> 10 & 1);
    return luc_pixel_pack(sides >> 26, green >> 10, sides >> 10 & 31);
}

/* One scaled row, on its way. */
typedef struct row_job {
    luc_pixel *target;
    ptrdiff_t step, at, end_at;
    uint32_t end, pitch; /* As in a walk. */
    uint32_t given;      /* The shares that are in `total`. */
    wide_sum total;
} row_job;

/* Returns whether the row needs more columns. */
static bool mix_columns(row_job *original, const uint32_t *sums, size_t count)
{
    row_job job = *original;
    for (const uint32_t *const last = sums + count; sums < last; sums++, job.end += job.pitch) {
        const wide_sum column = widen_sum(*sums);
        for (; job.end >= WHOLE_PITCH; job.end -= WHOLE_PITCH) {
            job.target[job.at] =
                round_sum(add_share(job.total, column, LUC_WHOLE_SHARE - job.given));
            job.at += job.step;
            if (job.at == job.end_at)
                return false;
            job.total = (wide_sum){0};
            job.given = 0;
        }
        job.total = add_share(job.total, column, (job.end >> LUC_PITCH_BITS) - job.given);
        job.given = job.end >> LUC_PITCH_BITS;
    }
    *original = job;
    return true;
}

static void average(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part)
{
    const int64_t pitch = luc_pitch(frame->width, scaled.width);
    const walk across = walk_from(pitch, part.x);
    const size_t end_column =
        (size_t)luc_min(first_index(pitch, part.x + part.width) + 1, frame->width);
    walk down = walk_from(luc_pitch(frame->height, scaled.height), part.y);

    for (int32_t y = 0; y < part.height; y++) {
        row_mix mix;
        next_mix(&mix, &down, frame);
        row_job job = {
            .target = grid.first + y * grid.row_step,
            .step = grid.column_step,
            .end_at = part.width * grid.column_step,
            .end = across.end,
            .pitch = across.pitch,
        };
        for (size_t column = (size_t)across.index; column < end_column; column += BATCH_COLUMNS) {
            uint32_t sums[BATCH_COLUMNS];
            const size_t count = luc_min_size(end_column - column, BATCH_COLUMNS);
            mix_rows(sums, &mix, column, count);
            if (!mix_columns(&job, sums, count))
                break;
        }
    }
}

void luc_resample(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part)
{
    if (scaled.width == frame->width && scaled.height == frame->height) {
        for (int32_t y = 0; y < part.height; y++)
            copy_row(grid.first + y * grid.row_step, grid.column_step,
                     row_of(frame, part.y + y) + part.x, part.width);
    } else if (scaled.width * 2 == frame->width && scaled.height * 2 == frame->height) {
        const ptrdiff_t column = (ptrdiff_t)part.x * 2;
        for (int32_t y = 0; y < part.height; y++)
            halve_row(grid.first + y * grid.row_step, grid.column_step,
                      row_of(frame, (part.y + y) * 2) + column,
                      row_of(frame, (part.y + y) * 2 + 1) + column, part.width);
    } else {
        average(grid, frame, scaled, part);
    }
}
