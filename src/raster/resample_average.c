/* Resampling by any ratio. */
#include "raster/resample.h"

#include <string.h>

#include "raster/pixel.h"
#include "raster/placement.h"

enum {
    BATCH_PIXELS = 64,
    FEW = 5, /* The most columns or rows in a scaled pixel, when shrinking by up to 4. */
    WHOLE_PITCH = LUC_WHOLE_SHARE << LUC_PITCH_BITS,
    /* An edge this far away is past every pixel of a part, so any further one may stand here. */
    FAR_EDGE = LUC_RESAMPLE_MAX_SIDE * WHOLE_PITCH
};

/* Inlined into its caller, an inner loop has too few of a 32-bit ARM's registers. */
#define OUT_OF_LINE static __attribute__((noinline))

/* A walk along the frame's columns or rows, beside the scaled pixels that they fall in. */
typedef struct walk {
    uint32_t index;
    uint32_t end; /* Where pixel `index` ends, from the start of the current scaled pixel. */
    uint32_t pitch;
} walk;

static walk walk_from(int32_t frame_length, int32_t scaled_length, int32_t scaled_index)
{
    const int64_t pitch = luc_pitch(frame_length, scaled_length);
    const int64_t start = (int64_t)scaled_index * WHOLE_PITCH;
    /* The pixel that has the first share. */
    const int32_t index =
        (int32_t)((start + (1 << LUC_PITCH_BITS) - 1 - luc_pitch_edge(pitch, 0)) / pitch);
    return (walk){(uint32_t)index,
                  (uint32_t)luc_min64(luc_pitch_edge(pitch, index + 1) - start, FAR_EDGE),
                  (uint32_t)luc_min64(pitch, FAR_EDGE)};
}

/* The frame's columns or rows that have a share in one scaled column or row. */
typedef struct mix {
    size_t count;
    uint32_t indices[LUC_WHOLE_SHARE], shares[LUC_WHOLE_SHARE];
} mix;

LUC_INLINE void next_mix(mix *next, walk *along)
{
    size_t count = 0;
    uint32_t given = 0;
    for (; along->end < WHOLE_PITCH; along->index++, along->end += along->pitch) {
        const uint32_t reach = along->end >> LUC_PITCH_BITS;
        next->indices[count] = along->index;
        next->shares[count] = reach - given;
        count += reach > given;
        given = reach;
    }
    next->indices[count] = along->index;
    next->shares[count] = LUC_WHOLE_SHARE - given;
    next->count = count + 1;
    along->end -= WHOLE_PITCH;
}

/* A spread pixel has room for one multiplication by a share. This has room for a second. */
typedef struct wide_sum {
    uint32_t sides; /* Red in the top half and blue in the bottom. */
    uint32_t green;
} wide_sum;

/* Just under half a level: what a scaled pixel's total starts from. */
#define ROUNDING ((wide_sum){0x01FF01FF, 0x01FF})

LUC_INLINE uint32_t sides_of(uint32_t spread_sum)
{
    return (spread_sum << 5 & 0x03FF0000) | (spread_sum & 0x03FF);
}

LUC_INLINE uint32_t green_of(uint32_t spread_sum)
{
    return spread_sum >> 21;
}

LUC_INLINE wide_sum add_share(wide_sum total, wide_sum column, uint32_t share)
{
    return (wide_sum){total.sides + column.sides * share, total.green + column.green * share};
}

/* Adding an odd level's lowest bit carries only if the mean lay exactly half way. */
LUC_INLINE luc_pixel pixel_of(wide_sum total)
{
    const uint32_t sides = (total.sides + (total.sides >> 10 & 0x00010001)) >> 10 & 0x001F001F;
    const uint32_t green = (total.green + (total.green >> 10 & 1)) >> 10;
    return (luc_pixel)(sides | sides >> 5 | green << 5);
}

static wide_sum mix_one_column(const luc_bitmap *frame, const mix *rows, uint32_t column)
{
    uint32_t sum = 0;
    for (size_t row = 0; row < rows->count; row++)
        sum += luc_pixel_spread(luc_row_of(frame, (int32_t)rows->indices[row])[column]) *
               rows->shares[row];
    return (wide_sum){sides_of(sum), green_of(sum)};
}

/* One load serves two columns, whose greens change places on the way. */
LUC_INLINE void mix_pairs(wide_sum *restrict sums, const luc_bitmap *frame, const mix *rows,
                          size_t row_count, uint32_t column, size_t pair_count)
{
    const luc_pixel *starts[FEW];
#pragma GCC unroll 5
    for (size_t row = 0; row < row_count; row++)
        starts[row] = luc_row_of(frame, (int32_t)rows->indices[row]) + column;

    for (size_t at = 0; at < pair_count * 2; at += 2) {
        uint32_t left = 0, right = 0;
#pragma GCC unroll 5
        for (size_t row = 0; row < row_count; row++) {
            const luc_pixel *const pixels = starts[row] + at;
            const uint32_t pair = pixels[0] | (uint32_t)pixels[1] << 16;
            left += (pair & LUC_SPREAD_CHANNELS) * rows->shares[row];
            right += (luc_swap_halves(pair) & LUC_SPREAD_CHANNELS) * rows->shares[row];
        }
        sums[at] = (wide_sum){sides_of(left), green_of(right)};
        sums[at + 1] = (wide_sum){sides_of(right), green_of(left)};
    }
}

/* For each of `count` columns, the sum of its pixels times their rows' shares. */
OUT_OF_LINE void mix_rows(wide_sum *restrict sums, const luc_bitmap *frame, const mix *rows,
                          uint32_t column, uint32_t count)
{
    uint32_t done = count / 2 * 2;
    if (rows->count == 1)
        mix_pairs(sums, frame, rows, 1, column, count / 2);
    else if (rows->count == 2)
        mix_pairs(sums, frame, rows, 2, column, count / 2);
    else if (rows->count == 3)
        mix_pairs(sums, frame, rows, 3, column, count / 2);
    else if (rows->count == 4)
        mix_pairs(sums, frame, rows, 4, column, count / 2);
    else if (rows->count == FEW)
        mix_pairs(sums, frame, rows, FEW, column, count / 2);
    else
        done = 0;
    for (; done < count; done++)
        sums[done] = mix_one_column(frame, rows, column + done);
}

/* The shares of neighbouring columns in each of some scaled pixels, worked out once for all rows.
 */
typedef struct batch {
    uint32_t first_column, column_count;
    size_t most_columns; /* Of one pixel. The others are made up to that with shares of 0. */
    size_t pixel_count;
    struct recipe {
        const wide_sum *columns;
        uint8_t shares[FEW];
    } recipes[BATCH_PIXELS];
    wide_sum sums[BATCH_PIXELS * (FEW - 1) + 1 + FEW]; /* Of the current row. */
} batch;

OUT_OF_LINE void next_batch(batch *restrict next, walk *across, size_t pixel_count)
{
    const uint32_t pitch = across->pitch;
    uint32_t end = across->end;
    const wide_sum *column = next->sums;
    size_t most_columns = 0;
    for (size_t pixel = 0; pixel < pixel_count; pixel++, end -= WHOLE_PITCH) {
        if (end >> LUC_PITCH_BITS == 0) { /* The last pixel has used that column up. */
            end += pitch;
            column++;
        }
        struct recipe *const recipe = &next->recipes[pixel];
        *recipe = (struct recipe){column};
        size_t count = 0;
        uint32_t given = 0;
        for (; end < WHOLE_PITCH; end += pitch) {
            recipe->shares[count++] = (uint8_t)((end >> LUC_PITCH_BITS) - given);
            given = end >> LUC_PITCH_BITS;
        }
        recipe->shares[count] = (uint8_t)(LUC_WHOLE_SHARE - given);
        column += count;
        most_columns = count < most_columns ? most_columns : count + 1;
    }
    next->first_column = across->index;
    next->column_count = (uint32_t)(column - next->sums) + 1;
    next->most_columns = most_columns;
    next->pixel_count = pixel_count;
    memset(next->sums + next->column_count, 0, FEW * sizeof *column);
    *across = (walk){across->index + next->column_count - 1, end, pitch};
}

LUC_INLINE void follow_recipes(luc_pixel *restrict target, ptrdiff_t step, const batch *pixels,
                               size_t column_count)
{
    const struct recipe *const end = pixels->recipes + pixels->pixel_count;
    ptrdiff_t at = 0;
    for (const struct recipe *recipe = pixels->recipes; recipe < end; recipe++, at += step) {
        wide_sum total = ROUNDING;
#pragma GCC unroll 5
        for (size_t column = 0; column < column_count; column++)
            total = add_share(total, recipe->columns[column], recipe->shares[column]);
        target[at] = pixel_of(total);
    }
}

OUT_OF_LINE void mix_columns(luc_pixel *restrict target, ptrdiff_t step, const batch *pixels)
{
    if (pixels->most_columns <= 2)
        follow_recipes(target, step, pixels, 2);
    else if (pixels->most_columns == 3)
        follow_recipes(target, step, pixels, 3);
    else if (pixels->most_columns == 4)
        follow_recipes(target, step, pixels, 4);
    else
        follow_recipes(target, step, pixels, FEW);
}

/* Down, then across, for a batch of pixels at a time. */
static void average_few(luc_pixel_grid grid, const luc_bitmap *frame, walk across, walk first_down,
                        luc_size size)
{
    for (int32_t x = 0; x < size.width; x += BATCH_PIXELS) {
        batch pixels;
        next_batch(&pixels, &across, (size_t)luc_min(size.width - x, BATCH_PIXELS));

        walk down = first_down;
        for (int32_t y = 0; y < size.height; y++) {
            mix rows;
            next_mix(&rows, &down);
            mix_rows(pixels.sums, frame, &rows, pixels.first_column, pixels.column_count);
            mix_columns(grid.first + x * grid.column_step + y * grid.row_step, grid.column_step,
                        &pixels);
        }
    }
}

/* Each scaled pixel by itself. Being so much smaller, the picture has few. */
static void average_many(luc_pixel_grid grid, const luc_bitmap *frame, walk first_across, walk down,
                         luc_size size)
{
    for (int32_t y = 0; y < size.height; y++) {
        mix rows, columns;
        next_mix(&rows, &down);
        walk across = first_across;
        for (int32_t x = 0; x < size.width; x++) {
            next_mix(&columns, &across);
            wide_sum total = ROUNDING;
            for (size_t column = 0; column < columns.count; column++)
                total = add_share(total, mix_one_column(frame, &rows, columns.indices[column]),
                                  columns.shares[column]);
            grid.first[x * grid.column_step + y * grid.row_step] = pixel_of(total);
        }
    }
}

void luc_average(luc_pixel_grid grid, const luc_bitmap *frame, luc_size scaled, luc_rect part)
{
    const walk across = walk_from(frame->width, scaled.width, part.x);
    const walk down = walk_from(frame->height, scaled.height, part.y);
    const luc_size size = {part.width, part.height};
    if (across.pitch >= WHOLE_PITCH / (FEW - 1))
        average_few(grid, frame, across, down, size);
    else
        average_many(grid, frame, across, down, size);
}
