/* The vector loops that draw a sprite's chunks. */
#ifndef LUC_RASTER_VECTOR_RUNS_H
#define LUC_RASTER_VECTOR_RUNS_H

#include "raster/vector_blend.h"

enum {
    PREFETCH_ROWS = 4
};

/* Set in the lanes that still hold a chunk's texels when its window moves right by `shift`. */
LUC_INLINE lanes lanes_in_chunk(int32_t shift)
{
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)(((load(numbers) + (uint16_t)shift) & (uint16_t)-LANES) == 0);
}

/* No CPU's own prefetcher follows a sprite down the frame, so each chunk asks for pixels below. */
LUC_INLINE void prefetch_below(const luc_pixel *pixels, ptrdiff_t row_step)
{
    const ptrdiff_t ahead_bytes = PREFETCH_ROWS * row_step * (ptrdiff_t)sizeof *pixels;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside the canvas. */
    __builtin_prefetch((const void *)((uintptr_t)pixels + (uintptr_t)ahead_bytes));
}

/* A CPU that runs far ahead reaches the rows below by itself, if each chunk is little work. */
LUC_INLINE bool repays_prefetch(luc_recipe recipe)
{
    return !RUNS_FAR_AHEAD || recipe.blend != LUC_BLEND_NORMAL || recipe.cover == LUC_COVER_SOFT ||
           recipe.toning == LUC_TONING_TINTED || recipe.toning == LUC_TONING_FADED;
}

/* The chunks of a blit. The compiler knows that no store reaches this copy of them. */
typedef struct chunk_walk {
    const luc_run_place *place, *end;
    luc_texels texels;
    int32_t start_x; /* Of a chunk in the sprite's column 0. */
} chunk_walk;

LUC_INLINE chunk_walk start_walk(const luc_blit *blit, const luc_runs *runs, luc_cover cover,
                                 bool mirrored)
{
    const uint32_t first = runs->row_runs[blit->first_row];
    return (chunk_walk){runs->places + first, runs->places + runs->row_runs[blit->end_row],
                        luc_texels_from(runs->texels, (ptrdiff_t)first * LANES, cover),
                        mirrored ? blit->column_zero - (LANES - 1) : blit->column_zero};
}

LUC_INLINE void advance(chunk_walk *walk, ptrdiff_t count, luc_cover cover)
{
    walk->place += count;
    walk->texels = luc_texels_from(walk->texels, count * LANES, cover);
}

/* Addresses are integers here, because `zero` may lie outside the canvas. */
LUC_INLINE luc_pixel *chunk_pixels(uintptr_t zero, ptrdiff_t row_step, const luc_run_place *place,
                                   bool mirrored)
{
    const ptrdiff_t offset = place->y * row_step + (mirrored ? -place->x : place->x);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (luc_pixel *)(zero + (uintptr_t)offset * sizeof(luc_pixel));
}

/* Chunks never overlap, so two are worked out before either is stored. A CPU that runs in order
 * then has the one to get on with while it waits for the other. */
LUC_INLINE void draw_whole(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,
                           bool mirrored)
{
    chunk_walk walk = start_walk(blit, runs, recipe.cover, mirrored);
    const uintptr_t zero =
        (uintptr_t)blit->pixels + (uintptr_t)(blit->row_zero + walk.start_x) * sizeof(luc_pixel);
    const ptrdiff_t row_step = blit->row_step;
    const luc_ink ink = blit->ink;
    const luc_run_place *const pairs_end = walk.end - ((walk.end - walk.place) & 1);
    for (; walk.place < pairs_end; advance(&walk, 2, recipe.cover)) {
        luc_pixel *first = chunk_pixels(zero, row_step, walk.place, mirrored);
        luc_pixel *second = chunk_pixels(zero, row_step, walk.place + 1, mirrored);
        if (repays_prefetch(recipe)) {
            prefetch_below(first, row_step);
            prefetch_below(second + LANES - 1, row_step);
        }
        const lanes drawn = draw_lanes(first, walk.texels, 0, ink, recipe, mirrored);
        store(second, draw_lanes(second, walk.texels, LANES, ink, recipe, mirrored));
        store(first, drawn);
    }
    if (walk.place < walk.end) {
        luc_pixel *last = chunk_pixels(zero, row_step, walk.place, mirrored);
        store(last, draw_lanes(last, walk.texels, 0, ink, recipe, mirrored));
    }
}

LUC_INLINE void draw_clipped(const luc_blit *original, const luc_runs *runs, luc_recipe recipe,
                             bool mirrored)
{
    const luc_blit blit = *original;
    chunk_walk walk = start_walk(&blit, runs, recipe.cover, mirrored);
    const int32_t last_x = blit.right - LANES;
    for (; walk.place < walk.end; advance(&walk, 1, recipe.cover)) {
        const ptrdiff_t row = blit.row_zero + walk.place->y * blit.row_step;
        const int32_t x = mirrored ? walk.start_x - walk.place->x : walk.start_x + walk.place->x;
        if (x >= blit.left && x <= last_x) {
            luc_pixel *pixels = blit.pixels + (row + x);
            store(pixels, draw_lanes(pixels, walk.texels, 0, blit.ink, recipe, mirrored));
        } else if (x > blit.left - LANES && x < blit.right) {
            /* The chunk hangs over an edge. Slide the window inside the clip, over the pixels and
             * the texels alike, and keep the pixels of the lanes that this brings in. */
            const int32_t shift = luc_clamp(x, blit.left, last_x) - x;
            luc_pixel *pixels = blit.pixels + (row + x + shift);
            const lanes drawn = draw_lanes(pixels, walk.texels, mirrored ? -shift : shift, blit.ink,
                                           recipe, mirrored);
            store(pixels, choose(lanes_in_chunk(shift), drawn, load(pixels)));
        }
    }
}

#endif
