/* The vector kernels that work on rows. */
#ifndef LUC_RASTER_KERNELS_VECTOR_H
#define LUC_RASTER_KERNELS_VECTOR_H

#include "raster/vector_blend.h"
#include "raster/vector_light.h"

enum {
    MEMSET_PIXELS = 128 /* From this many on, memset repays a call. */
};

LUC_INLINE void draw_row(luc_pixel *pixels, luc_texels texels, size_t count, luc_ink ink,
                         luc_recipe recipe, bool mirrored)
{
    if (count < LANES) {
        const luc_ink copy = ink; /* So that the original can stay in registers. */
        luc_row_loop_for(&luc_kernels_scalar, recipe)(pixels, texels, count, &copy);
        return;
    }
    /* The last vector may overlap the one before it, so it is worked out before that is stored. */
    const ptrdiff_t last = (ptrdiff_t)count - LANES;
    const lanes tail =
        draw_lanes(pixels + last, texels, mirrored ? 0 : last, ink, recipe, mirrored);
#pragma GCC unroll 2
    for (ptrdiff_t x = 0; x < last; x += LANES)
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
    else if (count >= MEMSET_PIXELS && texel.color >> 8 == (texel.color & 255))
        memset(pixels, texel.color & 255, count * sizeof *pixels);
    else
        fill_lanes(pixels, count, texel, LUC_BLEND_NORMAL, LUC_COVER_SOLID);
}

/* A vector of pixels, widened to 32 bits. */
typedef struct wide_lanes {
    lanes first, second;
} wide_lanes;

LUC_INLINE wide_lanes widen_lanes(lanes pixels, bool red_is_low, uint16_t top)
{
    /* Repeating a level's top bits multiplies it by 8.25, or for six bits by 4.0625. */
    const lanes red = scale(pixels >> 1 & (RED >> 1), 33 << 3);
    const lanes green = scale(pixels & GREEN, 65 << 6) << 8;
    const lanes blue = scale((pixels & BLUE) << 10, 33 << 3);
    const lanes low = green | (red_is_low ? red : blue);
    const lanes high = top | (red_is_low ? blue : red);
    return (wide_lanes){zip_low(low, high), zip_high(low, high)};
}

LUC_INLINE void store_wide(uint8_t *bytes, wide_lanes wide)
{
    store(bytes, wide.first);
    store(bytes + sizeof(lanes), wide.second);
}

LUC_INLINE void widen_vectors(uint8_t *bytes, const luc_pixel *pixels, size_t count,
                              luc_widening how, bool red_is_low)
{
    const uint16_t top = (uint16_t)(how.top_byte << 8);
    size_t x = 0;
    for (; !how.doubled && count - x >= LANES; x += LANES, bytes += sizeof(wide_lanes))
        store_wide(bytes, widen_lanes(load(pixels + x), red_is_low, top));
    for (; count - x >= LANES; x += LANES, bytes += 2 * sizeof(wide_lanes)) {
        const lanes source = load(pixels + x);
        const wide_lanes left = widen_lanes(zip_low(source, source), red_is_low, top);
        const wide_lanes right = widen_lanes(zip_high(source, source), red_is_low, top);
        store_wide(bytes, left);
        store_wide(bytes + sizeof left, right);
        store_wide(bytes + how.echo_bytes, left);
        store_wide(bytes + how.echo_bytes + sizeof left, right);
    }
    if (x < count)
        luc_kernels_scalar.widen_row(bytes, pixels + x, count - x, how);
}

static void widen_row(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how)
{
    if (how.red_is_low)
        widen_vectors(bytes, pixels, count, how, true);
    else
        widen_vectors(bytes, pixels, count, how, false);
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
static void stretch(const luc_stretch_job *original)
{
    const luc_stretch_job job = *original;
    for (size_t group = 0; group < job.column_count; group += LUC_STRETCH_GROUP) {
        const uint8_t *columns = job.columns + group;
        const uint8_t first = (uint8_t)luc_min(columns[0], columns[LUC_STRETCH_GROUP - 1]);
        const bytes16 clearness_picks = load_group(columns) - first;
        const bytes16 twice = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7};
        const bytes16 halves = {0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1};
        const bytes16 color_picks = pick_bytes(clearness_picks + clearness_picks, twice) + halves;

        for (size_t row = 0, to = group; row < job.row_count; row++, to += job.column_count) {
            const size_t from = (size_t)job.row_starts[row] + first;
            bytes16 texels;
            memcpy(&texels, job.source.colors + from, sizeof texels);
            texels = pick_bytes(texels, color_picks);
            memcpy(job.colors + to, &texels, sizeof texels);
            if (!job.clearness)
                continue;
            memcpy(&texels, job.source.clearness + from, sizeof texels);
            texels = pick_bytes(texels, clearness_picks);
            memcpy(job.clearness + to, &texels, LUC_STRETCH_GROUP);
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
