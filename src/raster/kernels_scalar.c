/* Plain C, for a CPU without vectors. There a wasted pixel costs more than a branch, so sprites are
 * exact spans and not chunks. */
#include "raster/kernels.h"

#include <string.h>

#include "raster/pair.h"

enum {
    /* Firmware that is built for size has no room for a second, faster loop beside the first. */
    HAS_ROOM = LUC_HAS_RUNS_LOOPS
};

/* Most spans are too short to repay a call, so they move as words, the last one overlapping. */
LUC_INLINE void copy_pixels(luc_pixel *pixels, const luc_pixel *colors, size_t count)
{
    if (count >= 48) {
        memcpy(pixels, colors, count * sizeof *pixels);
    } else if (count >= 4) {
        for (size_t done = 0; done < count - 4; done += 4)
            memcpy(pixels + done, colors + done, 4 * sizeof *pixels);
        memcpy(pixels + count - 4, colors + count - 4, 4 * sizeof *pixels);
    } else if (count) {
        pixels[0] = colors[0];
        pixels[count / 2] = colors[count / 2];
        pixels[count - 1] = colors[count - 1];
    }
}

LUC_INLINE void reverse_four(luc_pixel *pixels, const luc_pixel *colors)
{
    const luc_pixel four[4] = {colors[3], colors[2], colors[1], colors[0]};
    memcpy(pixels, four, sizeof four);
}

LUC_INLINE void reverse_pixels(luc_pixel *pixels, const luc_pixel *colors, size_t count)
{
    if (count >= 4) {
        for (size_t done = 0; done < count - 4; done += 4)
            reverse_four(pixels + done, colors + count - 4 - done);
        reverse_four(pixels + count - 4, colors);
    } else if (count) {
        pixels[0] = colors[count - 1];
        pixels[count / 2] = colors[(count - 1) / 2];
        pixels[count - 1] = colors[0];
    }
}

LUC_INLINE luc_pixel draw_texel(luc_pixel under, luc_texel texel, const luc_shade *shade,
                                luc_recipe recipe)
{
    if (recipe.toning == LUC_TONING_HALVED)
        return luc_pixel_average(under, texel.color);
    if (recipe.toning == LUC_TONING_FADED)
        texel = luc_texel_shade(texel, shade);
    else if (recipe.toning == LUC_TONING_TINTED)
        texel.color = luc_texel_shade(texel, shade).color;
    return luc_pixel_blend(under, texel, recipe.blend);
}

/* For solid texels that do not multiply. */
LUC_INLINE luc_pair draw_pair(luc_pair under, luc_pair colors, const luc_shade *shade,
                              luc_recipe recipe)
{
    if (recipe.toning == LUC_TONING_HALVED)
        return luc_pair_average(under, colors);
    if (recipe.toning != LUC_TONING_PLAIN)
        colors = luc_pair_shade(colors, shade);
    if (recipe.blend == LUC_BLEND_ADD)
        return luc_pair_add(under, colors);
    if (recipe.toning == LUC_TONING_FADED)
        return colors + luc_pair_thin(under, LUC_CLEAR - (uint32_t)shade->opacity);
    return colors;
}

LUC_INLINE void draw_row(luc_pixel *pixels, luc_texels texels, size_t count, luc_ink ink,
                         luc_recipe recipe, bool mirrored)
{
    if (recipe.blend == LUC_BLEND_NORMAL && recipe.toning == LUC_TONING_PLAIN &&
        recipe.cover == LUC_COVER_SOLID) {
        if (mirrored)
            reverse_pixels(pixels, texels.colors, count);
        else
            copy_pixels(pixels, texels.colors, count);
        return;
    }
    size_t index = 0;
    if (HAS_ROOM && recipe.cover == LUC_COVER_SOLID && recipe.blend != LUC_BLEND_MULTIPLY) {
        for (; count - index >= 2; index += 2) {
            luc_pixel *pair = pixels + (mirrored ? count - 2 - index : index);
            const luc_pair colors = luc_pair_load(texels.colors + index);
            luc_pair_store(pair,
                           draw_pair(luc_pair_load(pair), mirrored ? luc_pair_swap(colors) : colors,
                                     &ink.shade, recipe));
        }
    }
    for (; index < count; index++) {
        if (recipe.cover == LUC_COVER_KEYED && texels.colors[index] == ink.key)
            continue;
        luc_pixel *pixel = pixels + (mirrored ? count - 1 - index : index);
        const luc_texel texel = {texels.colors[index],
                                 recipe.cover == LUC_COVER_SOFT ? texels.clearness[index] : 0};
        *pixel = draw_texel(*pixel, texel, &ink.shade, recipe);
    }
}

LUC_DEFINE_ROW_LOOPS(draw_row)

#if LUC_HAS_RUNS_LOOPS
LUC_INLINE void draw_spans(const luc_blit *original, const luc_runs *runs, luc_recipe recipe,
                           bool mirrored, bool crosses_clip)
{
    if (recipe.cover == LUC_COVER_KEYED) /* A keyed sprite's spans are all solid. */
        return;
    const luc_blit blit = *original; /* The compiler knows that no store reaches a copy. */
    const uint32_t first = runs->row_runs[blit.first_row];
    const luc_run_place *const end = runs->places + runs->row_runs[blit.end_row];
    const uint16_t *next_length = runs->lengths + first;
    luc_texels texels =
        luc_texels_from(runs->texels, (ptrdiff_t)runs->row_texels[blit.first_row], recipe.cover);

    for (const luc_run_place *place = runs->places + first; place < end; place++) {
        const int32_t length = *next_length++;
        const luc_run_part whole = {
            blit.column_zero + (mirrored ? 1 - place->x - length : place->x), 0, length};
        const luc_run_part part =
            crosses_clip ? luc_run_clip(&blit, place->x, length, mirrored) : whole;
        if (part.count > 0)
            draw_row(blit.pixels + (blit.row_zero + place->y * blit.row_step + part.x),
                     luc_texels_from(texels, part.skipped, recipe.cover), (size_t)part.count,
                     blit.ink, recipe, mirrored);
        texels = luc_texels_from(texels, length, recipe.cover);
    }
}

LUC_DEFINE_SPAN_LOOPS(draw_spans)

static const luc_runs_loops whole_loops = {{LUC_LIST_LOOPS(draw_whole)}};
static const luc_runs_loops clipped_loops = {{LUC_LIST_LOOPS(draw_clipped)}};
#endif

static void fill_solid(luc_pixel *pixels, size_t count, luc_pixel color)
{
    if (count >= 48 && color >> 8 == (color & 255)) {
        memset(pixels, color & 255, count * sizeof *pixels);
        return;
    }
    const luc_pixel eight[8] = {color, color, color, color, color, color, color, color};
    size_t done = 0;
    for (; count - done >= 8; done += 8)
        memcpy(pixels + done, eight, sizeof eight);
    for (; done < count; done++)
        pixels[done] = color;
}

LUC_INLINE void fill_blended(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend blend)
{
    if (HAS_ROOM && count > LUC_LINE_PIXELS) {
        if (!luc_pair_is_aligned(pixels)) {
            *pixels = luc_pixel_blend(*pixels, texel, blend);
            pixels++, count--;
        }
        for (; count >= LUC_LINE_PIXELS; count -= LUC_LINE_PIXELS) {
            luc_prefetch_ahead(pixels);
            for (size_t pairs = LUC_LINE_PIXELS / 2; pairs > 0; pairs--, pixels += 2)
                luc_pair_store(pixels, luc_pair_blend(luc_pair_load(pixels), texel, blend));
        }
    }
    for (size_t index = 0; index < count; index++)
        pixels[index] = luc_pixel_blend(pixels[index], texel, blend);
}

static void fill_row(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend blend)
{
    if (blend == LUC_BLEND_ADD)
        fill_blended(pixels, count, texel, LUC_BLEND_ADD);
    else if (blend == LUC_BLEND_MULTIPLY)
        fill_blended(pixels, count, texel, LUC_BLEND_MULTIPLY);
    else if (texel.clearness)
        fill_blended(pixels, count, texel, LUC_BLEND_NORMAL);
    else
        fill_solid(pixels, count, texel.color);
}

LUC_INLINE void widen_pixels(uint8_t *bytes, const luc_pixel *pixels, size_t count,
                             luc_widening how)
{
    const uint32_t top = (uint32_t)how.top_byte << 24;
    for (size_t index = 0; index < count; index++) {
        const uint32_t pixel = pixels[index];
        /* Red and blue widen together, 16 bits apart. */
        const uint32_t sides = how.red_is_low ? (pixel << 19 | pixel >> 8) & 0xF800F8U
                                              : (pixel << 8 & 0xF80000U) | (pixel << 3 & 0xF8U);
        const uint32_t wide = top | sides | (sides >> 5 & 0x070007U) | (pixel << 5 & 0xFC00U) |
                              (pixel >> 1 & 0x0300U);
        if (how.doubled) {
            const uint32_t twice[2] = {wide, wide};
            memcpy(bytes + index * sizeof twice, twice, sizeof twice);
            memcpy(bytes + index * sizeof twice + how.echo_bytes, twice, sizeof twice);
        } else {
            memcpy(bytes + index * sizeof wide, &wide, sizeof wide);
        }
    }
}

/* XRGB8888, which nearly every display has, gets loops with no choices in them. */
static void widen_row(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how)
{
    if (!HAS_ROOM || how.red_is_low)
        widen_pixels(bytes, pixels, count, how);
    else if (how.doubled)
        widen_pixels(bytes, pixels, count,
                     (luc_widening){false, true, how.top_byte, how.echo_bytes});
    else
        widen_pixels(bytes, pixels, count, (luc_widening){.top_byte = how.top_byte});
}

static void stretch(const luc_stretch_job *original)
{
    luc_stretch_job job = *original;
    const bool is_soft = job.clearness;
    for (size_t row = 0; row < job.row_count; row++) {
        const luc_texels source = luc_texels_from(job.source, job.row_starts[row], LUC_COVER_SOFT);
        for (size_t group = 0; group < job.column_count; group += LUC_STRETCH_GROUP) {
            const uint8_t *columns = job.columns + group;
#pragma GCC unroll 8
            for (size_t index = 0; index < LUC_STRETCH_GROUP; index++) {
                const size_t column = columns[index];
                *job.colors++ = source.colors[column];
                if (is_soft)
                    *job.clearness++ = source.clearness[column];
            }
        }
    }
}

LUC_INLINE void slant_lines(luc_slant_job job, bool is_soft)
{
    for (size_t index = 0; index < job.line_count; index++) {
        luc_slant_line line = job.lines[index];
        for (; line.count > 0; line.count--, line.u += job.u_step, line.v += job.v_step) {
            const uint32_t texel = (line.v >> 16) * job.stride + (line.u >> 16);
            *job.colors++ = job.source.colors[texel];
            if (is_soft)
                *job.clearness++ = job.source.clearness[texel];
        }
    }
}

static void slant(const luc_slant_job *job)
{
    if (job->clearness)
        slant_lines(*job, true);
    else
        slant_lines(*job, false);
}

const luc_kernels luc_kernels_scalar = {
#if LUC_HAS_RUNS_LOOPS
    .whole_loops = &whole_loops,
    .clipped_loops = &clipped_loops,
#endif
    .row_loops = {LUC_LIST_LOOPS(draw_row)},
    .fill_row = fill_row,
    .widen_row = widen_row,
    .stretch = stretch,
    .slant = slant,
    .light = luc_light_scalar,
};
