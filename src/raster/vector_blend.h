/* What the vector kernels share. They are written once, for a tier that first defines these:
 *
 *   LANES, and lanes   a vector of that many uint16_t, with C's operators
 *   RUNS_FAR_AHEAD     1 if all its CPUs run out of order, with a deep window
 *   load_bytes         LANES bytes, each widened to a lane
 *   choose             the lanes of one vector where a mask's are set, and another's where clear
 *   reverse            the lanes in the opposite order
 *   add_saturating     sums that stop at 0xFFFF
 *   mean_up            halves of sums, rounded up
 *   places_within      for each of PLACE_GROUP places, four bits, all set if its x is from `first`
 *                      to `more` past that, modulo 65536
 *   pack_256ths        optional, announced by HAS_PACK_256THS: pixels from channels in 256ths,
 *                      which stop at their tops
 *   multiply_twice     optional, announced by HAS_MULTIPLY_TWICE: two vectors of pixels in memory
 *                      times as many solid colours
 *   scale              lanes times a factor, over 32768 and rounded down; both are below 32768
 *   zip_low, zip_high  the lanes of two vectors in turn: the first half of them, and the second
 *   join_tops          optional, announced by HAS_JOIN_TOPS: as below, in fewer instructions
 *   pick_bytes         optional, announced by HAS_PICK_BYTES: 16 bytes looked up among 16 others
 *   join_groups        with pick_bytes: a vector from its first 16 bytes and its last
 *
 * The arithmetic is that of pixel.h. */
#ifndef LUC_RASTER_VECTOR_BLEND_H
#define LUC_RASTER_VECTOR_BLEND_H

#include <string.h>

#include "raster/kernels.h"

enum {
    RED = 0xF800,
    GREEN = 0x07E0,
    BLUE = 0x001F
};

typedef struct texel_lanes {
    lanes color, clearness;
} texel_lanes;

/* Given memcpy instead, GCC moves AArch64's vectors through pairs of integer registers. */
typedef lanes unaligned_lanes __attribute__((aligned(1), may_alias));

LUC_INLINE lanes load(const void *source)
{
    return *(const unaligned_lanes *)source;
}

LUC_INLINE void store(void *destination, lanes value)
{
    *(unaligned_lanes *)destination = value;
}

LUC_INLINE lanes splat(uint16_t value)
{
    return (lanes){0} + value;
}

#ifdef HAS_JOIN_TOPS
LUC_INLINE lanes thin(lanes pixels, lanes share)
{
    const lanes raised = share << 6;
    return join_tops((pixels >> 11) * raised, (pixels & GREEN) * share, (pixels & BLUE) * raised);
}
#else
/* Pixels from channels that each lie at the top of a lane. The bits below them are dropped. */
LUC_INLINE lanes join_tops(lanes red, lanes green, lanes blue)
{
    return (red & RED) | (green >> 5 & GREEN) | blue >> 11;
}

LUC_INLINE lanes thin(lanes pixels, lanes share)
{
    const lanes upper = pixels >> 5;
    return ((upper & (RED >> 5)) * share & RED) | ((upper & 63) * share & GREEN) |
           (pixels & BLUE) * share >> 5;
}
#endif

/* Levels times a factor in 256ths, at the top of a lane. */
LUC_INLINE lanes tint_channel(lanes levels, int bits, uint16_t factor, uint16_t rounding)
{
    return levels * (uint16_t)(factor << (8 - bits)) + (uint16_t)(rounding << (8 - bits));
}

LUC_INLINE lanes tint(lanes color, luc_shade shade)
{
    return join_tops(tint_channel(color >> 11, 5, shade.red, shade.rounding),
                     tint_channel(color >> 5 & 63, 6, shade.green, shade.rounding),
                     tint_channel(color & BLUE, 5, shade.blue, shade.rounding));
}

/* Each channel is added at the top of a lane, where the lane's limit is the channel's. */
LUC_INLINE lanes add(lanes under, lanes color)
{
    return join_tops(add_saturating(under, color & RED),
                     add_saturating(under << 5, (color & GREEN) << 5),
                     add_saturating(under << 11, color << 11));
}

LUC_INLINE lanes multiply(lanes under, lanes color)
{
    const lanes upper = under >> 5;
    return ((upper & (RED >> 5)) * ((color >> 11) + 1) & RED) |
           (((upper & 63) * ((color >> 5 & 63) + 1)) >> 1 & GREEN) |
           (under & BLUE) * ((color & BLUE) + 1) >> 5;
}

LUC_INLINE lanes blend(lanes under, texel_lanes texel, luc_shade shade, luc_recipe recipe)
{
    if (recipe.toning == LUC_TONING_HALVED)
        return texel.color - (texel.color >> 1 & LUC_HALVED_CHANNELS) +
               (under >> 1 & LUC_HALVED_CHANNELS);
    if (recipe.toning != LUC_TONING_PLAIN)
        texel.color = tint(texel.color, shade);
    if (recipe.toning == LUC_TONING_FADED)
        texel.clearness = LUC_CLEAR - (((LUC_CLEAR - texel.clearness) * shade.opacity + 31) >> 5);
    const bool solid = recipe.cover != LUC_COVER_SOFT && recipe.toning != LUC_TONING_FADED;

    if (recipe.blend == LUC_BLEND_ADD)
        return add(under, texel.color);
    if (recipe.blend == LUC_BLEND_MULTIPLY)
        return multiply(under,
                        solid ? texel.color : texel.color + thin(splat(0xFFFF), texel.clearness));
    if (solid)
        return texel.color;
    return texel.color + thin(under, texel.clearness);
}

LUC_INLINE bool only_copies(luc_recipe recipe, bool mirrored)
{
    return recipe.cover == LUC_COVER_SOLID && recipe.blend == LUC_BLEND_NORMAL &&
           recipe.toning == LUC_TONING_PLAIN && !mirrored;
}

/* What the vector at `pixels` becomes under the texels that start at `offset`. */
LUC_INLINE lanes draw_lanes(const luc_pixel *pixels, luc_texels texels, ptrdiff_t offset,
                            luc_ink ink, luc_recipe recipe, bool mirrored)
{
    texel_lanes texel = {load(texels.colors + offset), splat(0)};
    if (mirrored)
        texel.color = reverse(texel.color);
    if (recipe.cover == LUC_COVER_SOFT) {
        texel.clearness = load_bytes(texels.clearness + offset);
        if (mirrored)
            texel.clearness = reverse(texel.clearness);
    }
    const lanes under = load(pixels);
    const lanes drawn = blend(under, texel, ink.shade, recipe);
    if (recipe.cover == LUC_COVER_KEYED)
        return choose((lanes)(texel.color == ink.key), under, drawn);
    return drawn;
}

#endif
