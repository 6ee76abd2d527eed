/* The vector loops that draw a sprite's chunks when some may reach past the clip. */
#ifndef LUC_RASTER_VECTOR_CLIPPED_H
#define LUC_RASTER_VECTOR_CLIPPED_H

#include "raster/vector_chunks.h"

enum {
    /* With fewer chunks to a row, testing each costs less than cutting the row. */
    SPAN_CHUNKS = 3,
    SPILLED_SPAN_CHUNKS = 8
};

/* Set in the lanes that still hold a chunk's texels when its window moves right by `shift`. */
LUC_INLINE lanes lanes_in_chunk(int32_t shift)
{
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)(((load(numbers) + (uint16_t)shift) & (uint16_t)-LANES) == 0);
}

/* The columns of a sprite at which a chunk lies wholly inside the clip. */
typedef struct window {
    int32_t first;
    uint32_t more;
} window;

LUC_INLINE window window_of(const luc_blit *blit, bool mirrored)
{
    const int32_t start = start_column(blit, mirrored);
    const int32_t last_x = blit->right - LANES;
    return (window){mirrored ? start - last_x : blit->left - start,
                    (uint32_t)(last_x - blit->left)};
}

/* Most of a clipped sprite's chunks tend to lie outside, in no order that a CPU could predict. So
 * a group is tested at once, and only those that touch the clip are visited. */
LUC_INLINE void draw_touching(chunk_walk walk, landing onto, window inside, luc_ink ink,
                              luc_recipe recipe, bool mirrored, bool spills)
{
    const uint16_t first = (uint16_t)(inside.first - (LANES - 1));
    const uint16_t more = (uint16_t)(inside.more + 2 * (LANES - 1));
    for (ptrdiff_t left = walk.end - walk.place; left > 0; left -= PLACE_GROUP) {
        size_t bits = places_within(walk.place, first, more) & SIZE_MAX / 15;
        if (left < PLACE_GROUP)
            bits &= ~(SIZE_MAX << 4 * left);
        for (; bits; bits &= bits - 1) {
            /* With four bits to a place, that is also its offset in bytes. */
            const ptrdiff_t bit = __builtin_ctzl(bits);
            const luc_run_place *place = (const void *)((const char *)walk.place + bit);
            const ptrdiff_t first_texel = bit * (LANES / 4);
            const ptrdiff_t offset = offset_of(onto, place);
            const int32_t column = place->x - inside.first;
            if (spills || __builtin_expect((uint32_t)column <= inside.more, true)) {
                luc_pixel *pixels = pixels_at(onto.zero, offset);
                store(pixels, draw_lanes(pixels, walk.texels, first_texel, ink, recipe, mirrored));
            } else {
                /* The chunk hangs over an edge. Slide the vector inside the clip, over the pixels
                 * and the texels alike, and keep the pixels of the lanes that this brings in. */
                const int32_t slide = (column < 0 ? 0 : (int32_t)inside.more) - column;
                luc_pixel *pixels =
                    pixels_at(onto.zero, offset + slide * onto.column_step * PIXEL_BYTES);
                const lanes drawn =
                    draw_lanes(pixels, walk.texels, first_texel + slide, ink, recipe, mirrored);
                store(pixels,
                      choose(lanes_in_chunk(mirrored ? -slide : slide), drawn, load(pixels)));
            }
        }
        if (left > PLACE_GROUP)
            advance(&walk, PLACE_GROUP, recipe.cover);
    }
}

/* A row's solid chunks usually lie end to end. Then one test clips them all, and those outside cost
 * nothing. Returns false if the row is to be drawn by chunks after all. */
LUC_INLINE bool draw_as_span(chunk_walk row, landing onto, window inside, luc_ink ink,
                             luc_recipe recipe, bool mirrored)
{
    const int32_t first_x = row.place->x, last_x = row.end[-1].x;
    if (last_x - first_x != (row.end - row.place - 1) * LANES)
        return false;
    const int32_t skipped = luc_max(inside.first - first_x, 0);
    const int32_t last = luc_min(inside.first + (int32_t)inside.more, last_x) - first_x;
    if (last < skipped)
        return last <= skipped - LANES;

    const ptrdiff_t start = offset_of(onto, row.place);
    luc_pixel *pixels = pixels_at(onto.zero, start + skipped * onto.column_step * PIXEL_BYTES);
    luc_pixel *const tail = pixels + (last - skipped) * onto.column_step;
    /* The last vector may overlap the one before it, so it is worked out before that is stored. */
    const lanes tail_drawn = draw_lanes(tail, row.texels, last, ink, recipe, mirrored);
    luc_texels texels = luc_texels_from(row.texels, skipped, recipe.cover);
    for (; mirrored ? pixels > tail : pixels < tail; pixels += LANES * onto.column_step) {
        store(pixels, draw_lanes(pixels, texels, 0, ink, recipe, mirrored));
        texels = luc_texels_from(texels, LANES, recipe.cover);
    }
    store(tail, tail_drawn);
    return true;
}

LUC_INLINE void draw_clipped(const luc_blit *blit, const luc_runs *original, luc_recipe recipe,
                             bool mirrored)
{
    const luc_runs runs = *original;
    const luc_rows rows = {blit->first_row, blit->end_row};
    const landing onto = landing_of(blit, mirrored);
    const window inside = window_of(blit, mirrored);
    const luc_ink ink = blit->ink;
    chunk_walk rest = start_walk(&runs, rows, recipe.cover);
    /* Other recipes are too rare to repay more code. */
    const bool is_normal = recipe.blend == LUC_BLEND_NORMAL;
    const bool spills = is_normal && recipe.toning == LUC_TONING_PLAIN && blit->may_spill;
    const ptrdiff_t long_row = spills ? SPILLED_SPAN_CHUNKS : SPAN_CHUNKS;
    const bool by_rows = is_normal && recipe.cover == LUC_COVER_SOLID &&
                         rest.end - rest.place >= (rows.end - rows.first) * long_row;
    if (spills && !by_rows) {
        draw_touching(rest, onto, inside, ink, recipe, mirrored, true);
        return;
    }
    while (rest.place < rest.end) {
        chunk_walk part = rest;
        if (by_rows)
            part.end = runs.places + runs.row_runs[part.place->y + 1];
        advance(&rest, part.end - part.place, recipe.cover);
        if (!by_rows || !draw_as_span(part, onto, inside, ink, recipe, mirrored))
            draw_touching(part, onto, inside, ink, recipe, mirrored, false);
    }
}

#endif
