/* The vector loops that draw a sprite's chunks. */
#ifndef LUC_RASTER_VECTOR_RUNS_H
#define LUC_RASTER_VECTOR_RUNS_H

#include "raster/vector_blend.h"

enum {
    PIXEL_BYTES = sizeof(luc_pixel),
    PREFETCH_ROWS = 4,
    MAX_BOX_CHUNKS = 8,
    SPAN_CHUNKS = 3 /* With fewer to a row, clipping each one costs less than clipping the row. */
};

/* Set in the lanes that still hold a chunk's texels when its window moves right by `shift`. */
LUC_INLINE lanes lanes_in_chunk(int32_t shift)
{
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (lanes)(((load(numbers) + (uint16_t)shift) & (uint16_t)-LANES) == 0);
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
} chunk_walk;

LUC_INLINE chunk_walk start_walk(const luc_runs *runs, luc_rows rows, luc_cover cover)
{
    const uint32_t first = runs->row_runs[rows.first];
    return (chunk_walk){runs->places + first, runs->places + runs->row_runs[rows.end],
                        luc_texels_from(runs->texels, (ptrdiff_t)first * LANES, cover)};
}

/* The leftmost column on the canvas of a chunk in the sprite's column 0. */
LUC_INLINE int32_t start_column(const luc_blit *blit, bool mirrored)
{
    return mirrored ? blit->column_zero - (LANES - 1) : blit->column_zero;
}

LUC_INLINE void advance(chunk_walk *walk, ptrdiff_t count, luc_cover cover)
{
    walk->place += count;
    walk->texels = luc_texels_from(walk->texels, count * LANES, cover);
}

/* Where chunks land. Addresses are integers here, because `zero` may lie outside the canvas. */
typedef struct landing {
    uintptr_t zero;                  /* Of a chunk at the sprite's top left. */
    ptrdiff_t row_step, column_step; /* In pixels. */
} landing;

LUC_INLINE landing landing_of(const luc_blit *blit, bool mirrored)
{
    const ptrdiff_t zero = blit->row_zero + start_column(blit, mirrored);
    return (landing){(uintptr_t)blit->pixels + (uintptr_t)(zero * PIXEL_BYTES), blit->row_step,
                     mirrored ? -1 : 1};
}

LUC_INLINE luc_pixel *pixels_at(uintptr_t zero, ptrdiff_t offset_bytes)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (luc_pixel *)(zero + (uintptr_t)offset_bytes);
}

LUC_INLINE ptrdiff_t offset_of(landing onto, const luc_run_place *place)
{
    return (place->y * onto.row_step + place->x * onto.column_step) * PIXEL_BYTES;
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
    const bool copies = recipe.cover == LUC_COVER_SOLID && recipe.blend == LUC_BLEND_NORMAL &&
                        recipe.toning == LUC_TONING_PLAIN && !mirrored;
    if (copies && blit->is_box && copy_as_box(walk, onto, runs->row_runs[1]))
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

LUC_INLINE void draw_chunks_clipped(chunk_walk walk, landing onto, window inside, luc_ink ink,
                                    luc_recipe recipe, bool mirrored)
{
    for (; walk.place < walk.end; advance(&walk, 1, recipe.cover)) {
        const int32_t column = walk.place->x - inside.first;
        if (__builtin_expect((uint32_t)column <= inside.more, true)) {
            luc_pixel *pixels = pixels_at(onto.zero, offset_of(onto, walk.place));
            store(pixels, draw_lanes(pixels, walk.texels, 0, ink, recipe, mirrored));
        } else if ((uint32_t)(column + LANES - 1) <= inside.more + 2 * (LANES - 1)) {
            /* The chunk hangs over an edge. Slide the vector inside the clip, over the pixels and
             * the texels alike, and keep the pixels of the lanes that this brings in. */
            const int32_t slide = (column < 0 ? 0 : (int32_t)inside.more) - column;
            luc_pixel *pixels = pixels_at(onto.zero, offset_of(onto, walk.place) +
                                                         slide * onto.column_step * PIXEL_BYTES);
            const lanes drawn = draw_lanes(pixels, walk.texels, slide, ink, recipe, mirrored);
            store(pixels, choose(lanes_in_chunk(mirrored ? -slide : slide), drawn, load(pixels)));
        }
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
    const bool tries_spans = recipe.cover == LUC_COVER_SOLID && recipe.blend == LUC_BLEND_NORMAL &&
                             rest.end - rest.place >= (rows.end - rows.first) * SPAN_CHUNKS;
    while (rest.place < rest.end) {
        chunk_walk part = rest;
        if (tries_spans)
            part.end = runs.places + runs.row_runs[part.place->y + 1];
        if (!tries_spans || !draw_as_span(part, onto, inside, ink, recipe, mirrored))
            draw_chunks_clipped(part, onto, inside, ink, recipe, mirrored);
        advance(&rest, part.end - part.place, recipe.cover);
    }
}

#endif
