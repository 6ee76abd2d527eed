/* Draws texels along a row, two to a word. */
#ifndef LUC_RASTER_STROKE_ARMV6_H
#define LUC_RASTER_STROKE_ARMV6_H

#include "raster/kernels.h"
#include "raster/pair_armv6.h"

/* Drawing moves all three on, so a sprite's next span finds its texels ready. Mirrored, the pixels
 * go leftwards and `pixels` is just after the next one. */
typedef struct stroke {
    luc_pixel *pixels;
    const luc_pixel *colors;
    const uint8_t *clearness;
} stroke;

LUC_INLINE void skip_texels(stroke *at, ptrdiff_t count, luc_cover cover)
{
    at->colors += count;
    if (cover == LUC_COVER_SOFT)
        at->clearness += count;
}

/* Otherwise GCC counts a loop with copies of the pointers, and works out afterwards where they got
 * to. That costs more than most spans do. */
LUC_INLINE void keep_pointers(stroke *at, luc_cover cover)
{
    __asm__("" : "+r"(at->pixels), "+r"(at->colors));
    if (cover == LUC_COVER_SOFT)
        __asm__("" : "+r"(at->clearness));
}

/* Storing several registers needs an aligned address, and so does loading them. Four single loads
 * that are not aligned take no longer than shifting the halves of four aligned words would. */
LUC_INLINE void copy_eight(stroke *at, bool colors_are_aligned)
{
    if (colors_are_aligned)
        __asm__ volatile("ldm %1!, {r4-r7}; stm %0!, {r4-r7}"
                         : "+r"(at->pixels), "+r"(at->colors)
                         :
                         : "r4", "r5", "r6", "r7", "memory");
    else
        __asm__ volatile("ldr r4, [%1], #4; ldr r5, [%1], #4; ldr r6, [%1], #4; ldr r7, [%1], #4;"
                         "stm %0!, {r4-r7}"
                         : "+r"(at->pixels), "+r"(at->colors)
                         :
                         : "r4", "r5", "r6", "r7", "memory");
}

LUC_INLINE void copy_eights(stroke *at, size_t count, bool colors_are_aligned)
{
    for (size_t lines = count / LUC_LINE_PIXELS; lines > 0; lines--) {
        luc_prefetch_ahead(at->colors);
        copy_eight(at, colors_are_aligned);
        copy_eight(at, colors_are_aligned);
    }
    if (count & 8)
        copy_eight(at, colors_are_aligned);
}

/* Copies `count` % 8 pixels. Its bits go into the flags, since no branch on them is predictable. */
LUC_INLINE void copy_rest(stroke *at, size_t count)
{
    __asm__ volatile(".syntax unified; lsls r4, %2, #30;"
                     "ldrcs r4, [%1], #4; ldrcs r5, [%1], #4; ldrmi r6, [%1], #4;"
                     "strcs r4, [%0], #4; strcs r5, [%0], #4; strmi r6, [%0], #4;"
                     "tst %2, #1; ldrhne r4, [%1], #2; strhne r4, [%0], #2"
                     : "+&r"(at->pixels), "+&r"(at->colors)
                     : "r"(count)
                     : "r4", "r5", "r6", "cc", "memory");
}

LUC_INLINE void copy_stroke(stroke *at, size_t count)
{
    if (count >= 8) {
        if ((uintptr_t)at->pixels & 2) {
            *at->pixels++ = *at->colors++;
            count--;
        }
        if ((uintptr_t)at->colors & 2)
            copy_eights(at, count, false);
        else
            copy_eights(at, count, true);
    }
    copy_rest(at, count);
}

/* pixel_over for an odd texel, and then pair_over. Most of a scene's time goes here, in spans of
 * one or two texels, and a compiler does not fit this and the walk over them into the registers. */
LUC_INLINE void blend_stroke(stroke *at, size_t count)
{
    uint32_t left, right, first, second;
    __asm__ volatile(".syntax unified\n"
                     "   lsrs %[count], %[count], #1\n"
                     "   bcc 1f\n"
                     "   ldrh %[left], [%[pixels]]\n"
                     "   ldrb %[first], [%[clearness]], #1\n"
                     "   ldrh %[second], [%[colors]], #2\n"
                     "   pkhbt %[left], %[left], %[left], lsl #16\n"
                     "   and %[left], %[spread], %[left]\n"
                     "   mul %[left], %[first], %[left]\n"
                     "   and %[left], %[spread], %[left], lsr #5\n"
                     "   add %[second], %[second], %[left]\n"
                     "   add %[second], %[second], %[left], lsr #16\n"
                     "   strh %[second], [%[pixels]], #2\n"
                     "   beq 2f\n"
                     "1: ldr %[right], [%[pixels]]\n"
                     "   ldrb %[first], [%[clearness]], #1\n"
                     "   ldrb %[second], [%[clearness]], #1\n"
                     "   subs %[count], %[count], #1\n"
                     "   pkhbt %[left], %[right], %[right], lsl #16\n"
                     "   and %[left], %[spread], %[left]\n"
                     "   pkhtb %[right], %[right], %[right], asr #16\n"
                     "   mul %[left], %[first], %[left]\n"
                     "   and %[right], %[spread], %[right]\n"
                     "   ldr %[first], [%[colors]], #4\n"
                     "   mul %[right], %[second], %[right]\n"
                     "   and %[left], %[spread], %[left], lsr #5\n"
                     "   uxtah %[first], %[first], %[left]\n"
                     "   and %[right], %[spread], %[right], lsr #5\n"
                     "   add %[first], %[first], %[right], lsl #16\n"
                     "   pkhtb %[right], %[right], %[left], asr #16\n"
                     "   add %[first], %[first], %[right]\n"
                     "   str %[first], [%[pixels]], #4\n"
                     "   bne 1b\n"
                     "2:"
                     : [pixels] "+&r"(at->pixels), [colors] "+&r"(at->colors),
                       [clearness] "+&r"(at->clearness), [count] "+&r"(count), [left] "=&r"(left),
                       [right] "=&r"(right), [first] "=&r"(first), [second] "=&r"(second)
                     : [spread] "r"(LUC_SPREAD_CHANNELS)
                     : "cc", "memory");
}

/* Texels in the order of the pixels that they land on. */
typedef struct texel_pair {
    luc_pair colors;
    uint32_t left_clearness, right_clearness;
    bool is_single; /* The right one means nothing. */
} texel_pair;

LUC_INLINE uint32_t fade(uint32_t clearness, const luc_shade *shade)
{
    return LUC_CLEAR - (((LUC_CLEAR - clearness) * shade->opacity + 31) >> 5);
}

LUC_INLINE luc_pair texels_over(luc_pair under, texel_pair texels, const luc_shade *shade,
                                luc_recipe recipe)
{
    const bool fades = recipe.toning == LUC_TONING_FADED;
    if (recipe.cover != LUC_COVER_SOFT)
        return texels.colors + (fades ? luc_pair_thin(under, fade(0, shade)) : 0);
    const uint32_t left = fades ? fade(texels.left_clearness, shade) : texels.left_clearness;
    const uint32_t right = fades ? fade(texels.right_clearness, shade) : texels.right_clearness;
    return texels.is_single ? pixel_over(under, texels.colors, left)
                            : pair_over(under, texels.colors, left, right);
}

LUC_INLINE luc_pair blend_texels(luc_pair under, texel_pair texels, const luc_shade *shade,
                                 luc_recipe recipe)
{
    if (recipe.toning == LUC_TONING_HALVED)
        return luc_pair_average(under, texels.colors);
    if (recipe.toning != LUC_TONING_PLAIN)
        texels.colors = luc_pair_shade(texels.colors, shade);
    if (recipe.blend == LUC_BLEND_ADD)
        return pair_add(under, texels.colors);
    if (recipe.blend == LUC_BLEND_MULTIPLY)
        return pair_multiply(under, texels_over(UINT32_MAX, texels, shade, recipe));
    return texels_over(under, texels, shade, recipe);
}

/* Draws one texel, or two. */
LUC_INLINE void draw_step(stroke *at, ptrdiff_t count, const luc_ink *ink, luc_recipe recipe,
                          bool mirrored)
{
    const bool swaps = mirrored && count == 2;
    texel_pair texels = {.is_single = count == 1};
    texels.colors = texels.is_single ? *at->colors : luc_pair_load(at->colors);
    if (swaps)
        texels.colors = luc_pair_swap(texels.colors);
    if (recipe.cover == LUC_COVER_SOFT) {
        texels.right_clearness = at->clearness[mirrored ? 0 : count - 1];
        texels.left_clearness = at->clearness[swaps];
    }
    skip_texels(at, count, recipe.cover);

    luc_pixel *const pixels = mirrored ? at->pixels - count : at->pixels;
    const luc_pair under = texels.is_single ? *pixels : luc_pair_load(pixels);
    luc_pair drawn = blend_texels(under, texels, &ink->shade, recipe);
    if (recipe.cover == LUC_COVER_KEYED)
        drawn = keep_keyed(drawn, under, texels.colors, ink->key);
    if (texels.is_single)
        *pixels = (luc_pixel)drawn;
    else
        luc_pair_store(pixels, drawn);
    at->pixels += mirrored ? -count : count;
    keep_pointers(at, recipe.cover);
}

LUC_INLINE void draw_steps(stroke *at, size_t count, const luc_ink *ink, luc_recipe recipe,
                           bool mirrored)
{
    /* Soft texels are mostly edges, too short to repay aligning their pixels. */
    if (recipe.cover != LUC_COVER_SOFT && count > LUC_LINE_PIXELS) {
        if ((uintptr_t)at->pixels & 2) {
            draw_step(at, 1, ink, recipe, mirrored);
            count--;
        }
        for (; count >= LUC_LINE_PIXELS; count -= LUC_LINE_PIXELS) {
            luc_prefetch_ahead(at->colors);
            if (mirrored)
                __asm__("pld [%0, %1]" : : "r"(at->pixels), "J"(-LUC_AHEAD_BYTES));
            else
                luc_prefetch_ahead(at->pixels);
            for (size_t fours = LUC_LINE_PIXELS / 4; fours > 0; fours--) {
                draw_step(at, 2, ink, recipe, mirrored);
                draw_step(at, 2, ink, recipe, mirrored);
            }
        }
    }
    if (count & 1)
        draw_step(at, 1, ink, recipe, mirrored);
    for (size_t pairs = count / 2; pairs > 0; pairs--)
        draw_step(at, 2, ink, recipe, mirrored);
}

/* `count` is not 0. */
LUC_INLINE void draw_stroke(stroke *at, size_t count, const luc_ink *ink, luc_recipe recipe,
                            bool mirrored)
{
    const bool is_plain =
        recipe.blend == LUC_BLEND_NORMAL && recipe.toning == LUC_TONING_PLAIN && !mirrored;
    if (is_plain && recipe.cover == LUC_COVER_SOLID)
        copy_stroke(at, count);
    else if (is_plain && recipe.cover == LUC_COVER_SOFT)
        blend_stroke(at, count);
    else
        draw_steps(at, count, ink, recipe, mirrored);
}

#endif
