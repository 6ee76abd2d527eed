/* The vector loops that draw a sprite's chunks when none reaches past the clip. */
#ifndef LUC_RASTER_VECTOR_WHOLE_H
#define LUC_RASTER_VECTOR_WHOLE_H

#include "raster/vector_chunks.h"

enum {
    PREFETCH_ROWS = 4,
    MAX_BOX_CHUNKS = 8
};

/* A CPU that runs far ahead reaches the rows below by itself, if each chunk is little work. */
LUC_INLINE bool repays_prefetch(luc_recipe recipe)
{
    return !RUNS_FAR_AHEAD || recipe.blend != LUC_BLEND_NORMAL || recipe.cover == LUC_COVER_SOFT ||
           recipe.toning == LUC_TONING_TINTED || recipe.toning == LUC_TONING_FADED;
}

/* No CPU's own prefetcher follows a sprite down the frame, so chunks ask for the pixels below. */
LUC_INLINE void prefetch_below(landing onto, ptrdiff_t offset_bytes)
{
    __builtin_prefetch(pixels_at(
        onto.zero + (uintptr_t)(PREFETCH_ROWS * onto.row_step * PIXEL_BYTES), offset_bytes));
}

/* Chunks never overlap, so two are worked out before either is stored. A CPU that runs in order
 * then has the one to get on with while it waits for the other. */
LUC_INLINE void draw_pair(landing onto, ptrdiff_t first_offset, ptrdiff_t second_offset,
                          luc_texels texels, luc_ink ink, luc_recipe recipe, bool mirrored)
{
    luc_pixel *first = pixels_at(onto.zero, first_offset);
    luc_pixel *second = pixels_at(onto.zero, second_offset);
    const lanes first_drawn = draw_lanes(first, texels, 0, ink, recipe, mirrored);
    const lanes second_drawn = draw_lanes(second, texels, LANES, ink, recipe, mirrored);
    store(first, first_drawn);
    store(second, second_drawn);
}

#ifdef __AARCH64EL__
/* Here a vector finds four chunks in half the instructions. 32-bit ARM would stall on taking its
 * lanes out, and x86 gets more of the sum from its addressing. */
LUC_INLINE int32x4_t four_offsets(landing onto, const luc_run_place *places)
{
    /* Read as a word, a place is x + 65536 y. The stride's limit keeps the sums in 32 bits. */
    const uint32x4_t words = (uint32x4_t)load(places);
    const uint32_t per_column = (uint32_t)onto.column_step * PIXEL_BYTES;
    const uint32_t per_row = (uint32_t)onto.row_step * PIXEL_BYTES - 65536 * per_column;
    return (int32x4_t)(words * per_column + (words >> 16) * per_row);
}

/* Each four are found while the four before them are drawn, so it reads past the last place. */
LUC_INLINE void draw_fours(chunk_walk *walk, landing onto, luc_ink ink, luc_recipe recipe,
                           bool mirrored)
{
    const luc_run_place *const end = walk->end - ((walk->end - walk->place) & 3);
    int32x4_t next = four_offsets(onto, walk->place);
    while (walk->place < end) {
        const ptrdiff_t offsets[] = {next[0], next[1], next[2], next[3]};
        next = four_offsets(onto, walk->place + 4);
        prefetch_below(onto, offsets[1]); /* Four chunks are as long as a cache line. */
        draw_pair(onto, offsets[0], offsets[1], walk->texels, ink, recipe, mirrored);
        advance(walk, 2, recipe.cover);
        draw_pair(onto, offsets[2], offsets[3], walk->texels, ink, recipe, mirrored);
        advance(walk, 2, recipe.cover);
    }
}
#else
LUC_INLINE void draw_pairs(chunk_walk *walk, landing onto, luc_ink ink, luc_recipe recipe,
                           bool mirrored)
{
    const luc_run_place *const end = walk->end - ((walk->end - walk->place) & 1);
    for (; walk->place < end; advance(walk, 2, recipe.cover)) {
        const ptrdiff_t first = offset_of(onto, walk->place);
        const ptrdiff_t second = offset_of(onto, walk->place + 1);
        if (repays_prefetch(recipe)) {
            prefetch_below(onto, first);
            prefetch_below(onto, second + (ptrdiff_t)(LANES - 1) * PIXEL_BYTES);
        }
        draw_pair(onto, first, second, walk->texels, ink, recipe, mirrored);
    }
}
#endif

LUC_INLINE void copy_box(chunk_walk walk, landing onto, ptrdiff_t row_chunks)
{
    ptrdiff_t offset = offset_of(onto, walk.place);
    for (; walk.place < walk.end; advance(&walk, row_chunks, LUC_COVER_SOLID)) {
        lanes row[MAX_BOX_CHUNKS];
#pragma GCC unroll 8
        for (ptrdiff_t chunk = 0; chunk < row_chunks; chunk++)
            row[chunk] = load(walk.texels.colors + chunk * LANES);
#pragma GCC unroll 8
        for (ptrdiff_t chunk = 0; chunk < row_chunks; chunk++)
            store(pixels_at(onto.zero, offset) + chunk * LANES, row[chunk]);
        offset += onto.row_step * PIXEL_BYTES;
    }
}

/* Solid tiles of the usual widths need no places. Returns false for any other width. */
LUC_INLINE bool copy_as_box(chunk_walk walk, landing onto, uint32_t row_chunks)
{
    if (row_chunks == 1)
        copy_box(walk, onto, 1);
    else if (row_chunks == 2)
        copy_box(walk, onto, 2);
    else if (row_chunks == 4)
        copy_box(walk, onto, 4);
    else if (row_chunks == MAX_BOX_CHUNKS)
        copy_box(walk, onto, MAX_BOX_CHUNKS);
    else
        return false;
    return true;
}

LUC_INLINE void draw_whole(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,
                           bool mirrored)
{
    chunk_walk walk = start_walk(runs, (luc_rows){blit->first_row, blit->end_row}, recipe.cover);
    const landing onto = landing_of(blit, mirrored);
    if (only_copies(recipe, mirrored) && blit->is_box && copy_as_box(walk, onto, runs->row_runs[1]))
        return;
    const luc_ink ink = blit->ink;
#ifdef __AARCH64EL__
    draw_fours(&walk, onto, ink, recipe, mirrored);
#else
    draw_pairs(&walk, onto, ink, recipe, mirrored);
#endif
    for (; walk.place < walk.end; advance(&walk, 1, recipe.cover)) {
        luc_pixel *pixels = pixels_at(onto.zero, offset_of(onto, walk.place));
        store(pixels, draw_lanes(pixels, walk.texels, 0, ink, recipe, mirrored));
    }
}

#endif
