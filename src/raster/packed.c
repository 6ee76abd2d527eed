/* A span is looked up in the palette and handed to the ordinary kernels, so one format serves every
 * tier. Solid texels that are drawn as they are go straight to the canvas. */
#include "raster/packed.h"

#include <string.h>

static const uint8_t *find_row(const luc_packed *packed, int32_t y)
{
    const uint8_t *row = packed->rows;
    for (; y > 0; y--)
        row = luc_packed_row(row).row_end;
    return row;
}

/* Four at a time, because this loop is most of a frame, and firmware is built for size. */
LUC_INLINE void look_up_colors(luc_pixel *colors, const uint8_t *palette, const uint8_t *indexes,
                               size_t count)
{
    for (; count % 4; count--)
        *colors++ = luc_read_u16le(palette + 2 * (size_t)*indexes++);
    for (const uint8_t *end = indexes + count; indexes != end; indexes += 4, colors += 4) {
#pragma GCC unroll 4
        for (size_t index = 0; index < 4; index++)
            colors[index] = luc_read_u16le(palette + 2 * (size_t)indexes[index]);
    }
}

static void read_colors(luc_pixel *colors, const luc_packed *packed, const uint8_t *texels,
                        size_t skipped, size_t count)
{
    if (packed->color_count) {
        look_up_colors(colors, packed->palette, texels + skipped, count);
        return;
    }
    for (size_t index = 0; index < count; index++)
        colors[index] = luc_read_u16le(texels + 2 * (skipped + index));
}

static void read_clearness(uint8_t *clearness, const luc_packed *packed, const uint8_t *texels,
                           size_t length, size_t skipped, size_t count)
{
    if (!packed->color_count) {
        memcpy(clearness, texels + 2 * length + skipped, count);
        return;
    }
    const uint8_t *palette = packed->palette + 2 * packed->color_count;
    for (size_t index = 0; index < count; index++)
        clearness[index] = palette[texels[skipped + index]];
}

void luc_packed_draw(const luc_blit *blit, const luc_packed *packed, const luc_kernels *kernels)
{
    const luc_ink *ink = &blit->ink;
    const bool copies =
        ink->blend == LUC_BLEND_NORMAL && ink->toning == LUC_TONING_PLAIN && !ink->mirrored;
    luc_row_loop *draw_solid = luc_row_loop_for(kernels, luc_recipe_for(ink, LUC_COVER_SOLID));
    luc_row_loop *draw_soft = luc_row_loop_for(kernels, luc_recipe_for(ink, LUC_COVER_SOFT));
    luc_pixel colors[LUC_PACKED_MAX_SPAN];
    uint8_t clearness[LUC_PACKED_MAX_SPAN];

    const uint8_t *row = find_row(packed, blit->first_row);
    for (int32_t y = blit->first_row; y < blit->end_row; y++) {
        luc_pixel *pixels = blit->pixels + (blit->row_zero + y * blit->row_step);
        luc_packed_span span = luc_packed_row(row);
        row = span.row_end;
        while (luc_packed_next(&span, packed)) {
            const luc_run_part part = luc_run_clip(blit, span.x, span.length, ink->mirrored);
            if (part.count <= 0)
                continue;
            const size_t skipped = (size_t)part.skipped;
            const size_t count = (size_t)part.count;
            const bool is_direct = copies && !span.is_soft;
            read_colors(is_direct ? pixels + part.x : colors, packed, span.texels, skipped, count);
            if (is_direct)
                continue;
            if (span.is_soft)
                read_clearness(clearness, packed, span.texels, (size_t)span.length, skipped, count);
            (span.is_soft ? draw_soft : draw_solid)(pixels + part.x,
                                                    (luc_texels){colors, clearness}, count, ink);
        }
    }
}

void luc_packed_unpack(luc_pixel *colors, uint8_t *clearness, int32_t stride,
                       const luc_packed *packed, luc_rect area)
{
    const uint8_t *row = find_row(packed, area.y);
    for (int32_t y = 0; y < area.height; y++) {
        luc_packed_span span = luc_packed_row(row);
        row = span.row_end;
        while (luc_packed_next(&span, packed)) {
            const int32_t left = luc_max(span.x, area.x);
            const int32_t right = luc_min(span.x + span.length, area.x + area.width);
            if (left >= right)
                continue;
            const size_t skipped = (size_t)(left - span.x);
            const size_t count = (size_t)(right - left);
            const int32_t at = y * stride + left - area.x;
            read_colors(colors + at, packed, span.texels, skipped, count);
            if (span.is_soft)
                read_clearness(clearness + at, packed, span.texels, (size_t)span.length, skipped,
                               count);
            else
                memset(clearness + at, 0, count);
        }
    }
}
