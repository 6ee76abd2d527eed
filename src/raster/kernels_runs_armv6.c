/* ARMv6's loops over a sprite's spans. */
#include "raster/stroke_armv6.h"

/* A place is two halves of a word, so one dual multiplication turns it into an address. */
typedef struct span_walk {
    const luc_run_place *place, *end;
    const uint16_t *length;
    stroke at;
    uintptr_t zero;   /* Where a stroke from the sprite's top left would start. */
    luc_pair strides; /* The bytes from column to column and from row to row. */
} span_walk;

LUC_INLINE bool strides_fit(const luc_blit *blit)
{
    return blit->row_step >= INT16_MIN / 2 && blit->row_step <= INT16_MAX / 2;
}

LUC_INLINE span_walk start_walk(const luc_blit *blit, const luc_runs *runs, luc_cover cover,
                                bool mirrored)
{
    const uint32_t first = runs->row_runs[blit->first_row];
    const luc_texels texels =
        luc_texels_from(runs->texels, (ptrdiff_t)runs->row_texels[blit->first_row], cover);
    const ptrdiff_t zero = blit->row_zero + blit->column_zero + mirrored;
    return (span_walk){
        .place = runs->places + first,
        .end = runs->places + runs->row_runs[blit->end_row],
        .length = runs->lengths + first,
        .at = {NULL, texels.colors, texels.clearness},
        .zero = (uintptr_t)blit->pixels + (uintptr_t)zero * sizeof(luc_pixel),
        .strides = low_halves(mirrored ? -sizeof(luc_pixel) : sizeof(luc_pixel),
                              (uint32_t)blit->row_step * sizeof(luc_pixel)),
    };
}

LUC_INLINE luc_pair next_place(span_walk *walk)
{
    luc_pair place;
    __asm__("ldr %0, [%1], #4" : "=r"(place), "+r"(walk->place));
    return place;
}

/* Storing does not bring a line into the cache, so what was drawn there before is no help. */
LUC_INLINE void prefetch_two_rows_on(const span_walk *walk)
{
    __asm__("pld [%0, %1, asr #15]" : : "r"(walk->at.pixels), "r"(walk->strides));
}

LUC_INLINE bool reads_pixels(luc_recipe recipe)
{
    return recipe.blend != LUC_BLEND_NORMAL || recipe.toning > LUC_TONING_TINTED ||
           recipe.cover != LUC_COVER_SOLID;
}

LUC_INLINE void draw_span(span_walk *walk, luc_pair place, size_t count, const luc_ink *ink,
                          luc_recipe recipe, bool mirrored)
{
    const int32_t start = __smlad((int16x2_t)place, (int16x2_t)walk->strides, (int32_t)walk->zero);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): `zero` may lie outside the canvas. */
    walk->at.pixels = (luc_pixel *)start;
    luc_prefetch_ahead(walk->at.colors);
    if (reads_pixels(recipe))
        prefetch_two_rows_on(walk);
    draw_stroke(&walk->at, count, ink, recipe, mirrored);
}

LUC_INLINE void walk_whole(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,
                           bool mirrored)
{
    const luc_ink ink = blit->ink; /* The compiler knows that no store reaches a copy. */
    span_walk walk = start_walk(blit, runs, recipe.cover, mirrored);
    while (walk.place != walk.end)
        draw_span(&walk, next_place(&walk), *walk.length++, &ink, recipe, mirrored);
}

LUC_INLINE void walk_clipped(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,
                             bool mirrored)
{
    const luc_ink ink = blit->ink;
    span_walk walk = start_walk(blit, runs, recipe.cover, mirrored);
    /* The clip, in the sprite's own columns. */
    const int32_t zero = blit->column_zero;
    const int32_t first = mirrored ? zero + 1 - blit->right : blit->left - zero;
    const int32_t end = mirrored ? zero + 1 - blit->left : blit->right - zero;

    while (walk.place != walk.end) {
        const luc_pair place = next_place(&walk);
        const int32_t length = *walk.length++;
        const int32_t x = (uint16_t)place;
        const int32_t before = luc_max(first - x, 0);
        const int32_t after = luc_max(x + length - end, 0);
        const int32_t count = length - before - after;
        if (count <= 0) {
            skip_texels(&walk.at, length, recipe.cover);
            continue;
        }
        skip_texels(&walk.at, before, recipe.cover);
        draw_span(&walk, place + (uint32_t)before, (size_t)count, &ink, recipe, mirrored);
        skip_texels(&walk.at, after, recipe.cover);
    }
}

/* A keyed sprite's spans are all solid, so nothing asks for a keyed loop. */
LUC_INLINE void draw_spans(const luc_blit *blit, const luc_runs *runs, luc_recipe recipe,
                           bool mirrored, bool crosses_clip)
{
    if (recipe.cover == LUC_COVER_KEYED || !strides_fit(blit))
        luc_runs_loop_for(&luc_kernels_scalar, recipe, crosses_clip)(blit, runs);
    else if (crosses_clip)
        walk_clipped(blit, runs, recipe, mirrored);
    else
        walk_whole(blit, runs, recipe, mirrored);
}

LUC_DEFINE_SPAN_LOOPS(draw_spans)

const luc_runs_loops luc_whole_loops_armv6 = {{LUC_LIST_LOOPS(draw_whole)}};
const luc_runs_loops luc_clipped_loops_armv6 = {{LUC_LIST_LOOPS(draw_clipped)}};
