/* The vector kernels that work on rows. */
#ifndef LUC_RASTER_KERNELS_VECTOR_H
#define LUC_RASTER_KERNELS_VECTOR_H

#include "raster/vector_blend.h"
#include "raster/vector_light.h"
#include "raster/vector_widen.h"

enum {
    LIBRARY_PIXELS = 128 /* From this many on, memset and memmove repay a call. */
};

LUC_INLINE void draw_row(luc_pixel *pixels, luc_texels texels, size_t count, luc_ink ink,
                         luc_recipe recipe, bool mirrored)
{
    if (count < LANES) {
        const luc_ink copy = ink; /* So that the original can stay in registers. */
        luc_row_loop_for(&luc_kernels_scalar, recipe)(pixels, texels, count, &copy);
        return;
    }
    if (only_copies(recipe, mirrored) && count >= LIBRARY_PIXELS) {
        memmove(pixels, texels.colors, count * sizeof *pixels);
        return;
    }
    /* The last vector may overlap the one before it, so it is worked out before that is stored. */
    const ptrdiff_t last = (ptrdiff_t)count - LANES;
    const lanes tail =
        draw_lanes(pixels + last, texels, mirrored ? 0 : last, ink, recipe, mirrored);
    ptrdiff_t x = 0;
#ifdef HAS_MULTIPLY_TWICE
    if (recipe.blend == LUC_BLEND_MULTIPLY && recipe.toning == LUC_TONING_PLAIN &&
        recipe.cover == LUC_COVER_SOLID && !mirrored) {
#pragma GCC unroll 2
        for (; x + LANES <= last; x += (ptrdiff_t)2 * LANES)
            multiply_twice(pixels + x, texels.colors + x);
    }
#endif
#pragma GCC unroll 2
    for (; x < last; x += LANES)
        store(pixels + x,
              draw_lanes(pixels + x, texels, mirrored ? last - x : x, ink, recipe, mirrored));
    store(pixels + last, tail);
}

LUC_DEFINE_ROW_LOOPS(draw_row)

LUC_INLINE void fill_lanes(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend mode,
                           luc_cover cover)
{
    const texel_lanes texels = {splat(texel.color), splat(texel.clearness)};
    const luc_recipe recipe = {mode, LUC_TONING_PLAIN, cover};
    const luc_shade unused = {0};
    const size_t last = count - LANES;
    const lanes tail = blend(load(pixels + last), texels, unused, recipe);
#pragma GCC unroll 4
    for (size_t x = 0; x < last; x += LANES)
        store(pixels + x, blend(load(pixels + x), texels, unused, recipe));
    store(pixels + last, tail);
}

static void fill_row(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend mode)
{
    if (count < LANES)
        luc_kernels_scalar.fill_row(pixels, count, texel, mode);
    else if (mode == LUC_BLEND_ADD)
        fill_lanes(pixels, count, texel, LUC_BLEND_ADD, LUC_COVER_SOFT);
    else if (mode == LUC_BLEND_MULTIPLY)
        fill_lanes(pixels, count, texel, LUC_BLEND_MULTIPLY, LUC_COVER_SOFT);
    else if (texel.clearness)
        fill_lanes(pixels, count, texel, LUC_BLEND_NORMAL, LUC_COVER_SOFT);
    else if (count >= LIBRARY_PIXELS && texel.color >> 8 == (texel.color & 255))
        memset(pixels, texel.color & 255, count * sizeof *pixels);
    else
        fill_lanes(pixels, count, texel, LUC_BLEND_NORMAL, LUC_COVER_SOLID);
}

#ifdef HAS_PICK_BYTES
/* By way of a register: filling half a vector in memory would stall the load that follows. */
LUC_INLINE bytes16 load_group(const uint8_t *columns)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    uint64_t group;
    memcpy(&group, columns, sizeof group);
    return (bytes16)(halves){group, 0};
}

/* A group's texels lie side by side, and one shuffle serves it in every row. */
typedef struct shuffle {
    uint8_t first_column;
    bytes16 clearness_picks, color_picks;
} shuffle;

LUC_INLINE shuffle shuffle_for(const uint8_t *columns)
{
    const uint8_t first = (uint8_t)luc_min(columns[0], columns[LUC_STRETCH_GROUP - 1]);
    const bytes16 picks = load_group(columns) - first;
    const bytes16 twice = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7};
    const bytes16 halves = {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1};
    return (shuffle){first, picks, pick_bytes(picks + picks, twice) + halves};
}

LUC_INLINE bytes16 pick_from(const void *source, bytes16 picks)
{
    bytes16 table;
    memcpy(&table, source, sizeof table);
    return pick_bytes(table, picks);
}

static void stretch(const luc_stretch_job *original)
{
    const luc_stretch_job job = *original;
    for (size_t group = 0; group < job.column_count; group += LUC_STRETCH_GROUP) {
        const shuffle how = shuffle_for(job.columns + group);
        for (size_t row = 0, to = group; row < job.row_count; row++, to += job.column_count) {
            const size_t from = (size_t)job.row_starts[row] + how.first_column;
            const bytes16 colors = pick_from(job.source.colors + from, how.color_picks);
            memcpy(job.colors + to, &colors, sizeof colors);
            if (!job.clearness)
                continue;
            const bytes16 clearness = pick_from(job.source.clearness + from, how.clearness_picks);
            memcpy(job.clearness + to, &clearness, LUC_STRETCH_GROUP);
        }
    }
}

/* Each vector goes down all the rows. The last may overlap, since painting twice does no harm. */
static void stretch_keyed(const luc_stretch_job *original, ptrdiff_t stride_pixels, luc_pixel key)
{
    const luc_stretch_job job = *original;
    for (size_t done = 0; done < job.column_count; done += LANES) {
        const size_t x = luc_min_size(done, job.column_count - LANES);
        const shuffle left = shuffle_for(job.columns + x);
        const shuffle right = shuffle_for(job.columns + x + LANES - LUC_STRETCH_GROUP);
#pragma GCC unroll 2
        for (size_t row = 0; row < job.row_count; row++) {
            const luc_pixel *source = job.source.colors + job.row_starts[row];
            const lanes colors =
                join_groups(pick_from(source + left.first_column, left.color_picks),
                            pick_from(source + right.first_column, right.color_picks));
            luc_pixel *pixels = job.colors + (ptrdiff_t)row * stride_pixels + x;
            store(pixels, choose((lanes)(colors == key), load(pixels), colors));
        }
    }
}
#else
static void stretch(const luc_stretch_job *job)
{
    luc_kernels_scalar.stretch(job);
}
#endif

typedef uint32_t words __attribute__((vector_size(sizeof(lanes))));

/* Lists where each texel of a job lies, and returns their number. It may write a vector more. */
LUC_INLINE size_t locate_texels(uint32_t *places, const luc_slant_job *job)
{
    static const uint32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    const words u_offsets = (words)load(numbers) * job->u_step;
    const words v_offsets = (words)load(numbers) * job->v_step;
    size_t total = 0;
    for (size_t index = 0; index < job->line_count; index++) {
        const luc_slant_line line = job->lines[index];
        words u = u_offsets + line.u;
        words v = v_offsets + line.v;
        for (size_t done = 0; done < line.count; done += LANES / 2) {
            store(places + total + done, (lanes)(v >> 16) * job->stride + (lanes)(u >> 16));
            u += job->u_step * (LANES / 2);
            v += job->v_step * (LANES / 2);
        }
        total += line.count;
    }
    return total;
}

/* Vectors find the texels, and then one loop with no arithmetic fetches those of all the lines. */
static void slant(const luc_slant_job *original)
{
    const luc_slant_job job = *original;
    uint32_t places[LUC_SLANT_TEXELS + LANES / 2];
    const size_t count = locate_texels(places, &job);
    if (!job.clearness) {
#pragma GCC unroll 4
        for (size_t index = 0; index < count; index++)
            job.colors[index] = job.source.colors[places[index]];
        return;
    }
#pragma GCC unroll 4
    for (size_t index = 0; index < count; index++) {
        const size_t place = places[index];
        job.colors[index] = job.source.colors[place];
        job.clearness[index] = job.source.clearness[place];
    }
}

#define VECTOR_KERNELS                                                                   \
    .chunk_width = LANES, .row_loops = {LUC_LIST_LOOPS(draw_row)}, .fill_row = fill_row, \
    .widen_row = widen_row, .stretch = stretch, .slant = slant, .light = light

#endif
