/* Going through a sprite's chunks, and finding where each lands. */
#ifndef LUC_RASTER_VECTOR_CHUNKS_H
#define LUC_RASTER_VECTOR_CHUNKS_H

#include "raster/vector_blend.h"

enum {
    PIXEL_BYTES = sizeof(luc_pixel)
};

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

#endif
