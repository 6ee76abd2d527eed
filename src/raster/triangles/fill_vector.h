/* Triangles a vector at a time, for a tier that defines what vector_blend.h asks for, and these:
 *
 *   pairs, signed_lanes   the same vector as uint32_t and as int16_t
 *   quad, load_quad       a vector of four uint32_t, and one from four uint16_t
 *   top_halves             the top halves of two vectors of pairs, one from each in turn
 *   multiply_high         the top halves of products; signed_multiply_high likewise
 *   any_set               whether a mask has any lane set
 *   load_block            BLOCK_COLUMNS lanes from one row, and any others from the next
 *   store_block           the reverse
 *   gather                the texels at some columns and rows of a level
 *
 * fill_strips.h completes the tier. */
#ifndef LUC_RASTER_TRIANGLES_FILL_VECTOR_H
#define LUC_RASTER_TRIANGLES_FILL_VECTOR_H

#include "raster/triangles/fill_rows.h"
#include "raster/vector_blend.h"

static const uint16_t lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
static const uint32_t even_lane_numbers[] = {0, 2, 4, 6, 8, 10, 12, 14};

/* The parts at every other pixel. Those between are a step across from them. */
typedef struct part_lanes {
    pairs depth, red, green, blue, u, v, fog;
} part_lanes;

/* What a vector of pixels is painted from. */
typedef struct stamp {
    part_lanes parts, across;
    luc_texture_level level;
    luc_pixel color;
} stamp;

typedef struct pixel_lanes {
    lanes colors, depths;
} pixel_lanes;

LUC_INLINE part_lanes spread(luc_parts parts)
{
    const pairs zero = {0};
    return (part_lanes){zero + parts.depth, zero + parts.red, zero + parts.green, zero + parts.blue,
                        zero + parts.u,     zero + parts.v,   zero + parts.fog};
}

LUC_INLINE part_lanes advance(part_lanes parts, part_lanes step, pairs count)
{
    return (part_lanes){parts.depth + step.depth * count, parts.red + step.red * count,
                        parts.green + step.green * count, parts.blue + step.blue * count,
                        parts.u + step.u * count,         parts.v + step.v * count,
                        parts.fog + step.fog * count};
}

LUC_INLINE pairs times(int32_t count)
{
    return (pairs){0} + (uint32_t)count;
}

LUC_INLINE lanes tops(pairs evens, pairs across)
{
    return top_halves(evens, evens + across);
}

LUC_INLINE lanes is_below(lanes a, int32_t limit)
{
    return (lanes)((signed_lanes)a < (int16_t)limit);
}

LUC_INLINE lanes fold(pairs evens, pairs across, luc_wrap wrap)
{
    const signed_lanes lap = (signed_lanes)tops(evens, across) >> (16 - LUC_LAP_BITS);
    const lanes fraction = tops(evens << LUC_LAP_BITS, across << LUC_LAP_BITS);
    if (wrap == LUC_WRAP_MIRROR)
        return fraction ^ -((lanes)lap & 1);
    if (wrap == LUC_WRAP_CLAMP)
        return (fraction | (lanes)(lap > 0)) & ~(lanes)(lap < 0);
    return fraction;
}

LUC_INLINE lanes fetch(const luc_brush *brush, const stamp *from, luc_effects effects)
{
    const lanes u = effects.folds ? fold(from->parts.u, from->across.u, brush->texture->wrap_u)
                                  : tops(from->parts.u, from->across.u);
    const lanes v = effects.folds ? fold(from->parts.v, from->across.v, brush->texture->wrap_v)
                                  : tops(from->parts.v, from->across.v);
    return gather(from->level, multiply_high(u, splat(from->level.width)),
                  multiply_high(v, splat(from->level.height)));
}

/* From 0 to LUC_VERTEX_WHITE. */
LUC_INLINE lanes fog_shares(const stamp *from)
{
    const lanes fog = tops(from->parts.fog, from->across.fog);
    return choose(is_below(fog, LUC_FULL_FOG), fog & ~is_below(fog, 0), splat(LUC_FULL_FOG)) << 6;
}

LUC_INLINE lanes befog(lanes fine, int16_t fog_level, lanes shares)
{
    return fine + signed_multiply_high(((uint16_t)fog_level - fine) << 2, shares);
}

/* Each level is moved to bit 9, which makes the top half of its product a channel in 128ths. */
LUC_INLINE lanes shade(const luc_brush *brush, lanes texels, const stamp *from, lanes thresholds,
                       luc_effects effects)
{
    const part_lanes *parts = &from->parts, *across = &from->across;
    const lanes red_light = tops(parts->red, across->red);
    const lanes green_light = effects.grey ? red_light : tops(parts->green, across->green);
    const lanes blue_light = effects.grey ? red_light : tops(parts->blue, across->blue);
    lanes red = signed_multiply_high(texels >> 11 << 9, red_light);
    lanes green = signed_multiply_high((texels & GREEN) << 4, green_light);
    lanes blue = signed_multiply_high(texels << 11 >> 2, blue_light);
    if (effects.fogged) {
        const lanes shares = fog_shares(from);
        red = befog(red, brush->fog_red, shares);
        green = befog(green, brush->fog_green, shares);
        blue = befog(blue, brush->fog_blue, shares);
    }
    return ((red + thresholds) << 4 & RED) | ((green + thresholds) >> 2 & GREEN) |
           (blue + thresholds) >> LUC_LEVEL_BITS;
}

/* Paints the lanes of `pixels` that are `inside` and pass the depth test. False if none does. */
LUC_INLINE bool paint_lanes(const luc_brush *brush, pixel_lanes *pixels, const stamp *from,
                            lanes inside, lanes thresholds, luc_effects effects)
{
    const lanes depths = tops(from->parts.depth, from->across.depth);
    lanes shown = inside & (lanes)(depths >= pixels->depths);
    if (!any_set(shown))
        return false;
    __asm__ volatile(""); /* Or GCC starts on the texels before that test, which half fail. */
    lanes colors =
        effects.textured ? fetch(brush, from, effects) : splat(effects.lit ? 0xFFFF : from->color);
    if (effects.has_holes)
        shown &= (lanes)(colors != brush->texture->hole);
    if (effects.lit)
        colors = shade(brush, colors, from, thresholds, effects);
    if (effects.blended)
        colors = blend(pixels->colors, (texel_lanes){colors, splat(0)}, brush->shade,
                       (luc_recipe){brush->blend, LUC_TONING_FADED, LUC_COVER_SOLID});
    else
        pixels->depths = choose(shown, depths, pixels->depths);
    pixels->colors = choose(shown, colors, pixels->colors);
    return true;
}

LUC_INLINE stamp stamp_make(luc_parts first, luc_parts across, pairs columns,
                            const luc_texture_level *level, luc_pixel color, luc_effects effects)
{
    return (stamp){advance(spread(first), spread(across), columns), spread(across),
                   effects.textured ? *level : (luc_texture_level){NULL}, color};
}

/* A vector that would pass the area's right edge moves back, and leaves out what it then repeats.
 */
LUC_INLINE void paint_span(const luc_brush *brush, span run, luc_effects effects)
{
    const luc_fill_target *target = &brush->target;
    const int32_t last_x = target->area.x + target->area.width - LANES;
    luc_pixel *colors = pixel_at(target, run.left, run.y);
    uint16_t *depths = depth_at(target, run.left, run.y);
    lanes thresholds = load(&brush->thresholds[run.y & 3][run.left & 3]);
    stamp from = stamp_make(run.parts, run.step, (pairs)load(even_lane_numbers), run.level,
                            run.color, effects);

    for (int32_t x = run.left; x < run.right; x += LANES) {
        lanes inside = is_below(load(lane_numbers), run.right - x);
        ptrdiff_t at = x - run.left;
        if (__builtin_expect(x > last_x, false)) {
            inside = is_below(load(lane_numbers), run.right - last_x) &
                     ~is_below(load(lane_numbers), x - last_x);
            at = last_x - run.left;
            thresholds = load(&brush->thresholds[run.y & 3][last_x & 3]);
            from.parts = advance(from.parts, from.across, times(last_x - x));
        }
        pixel_lanes pixels = {load(colors + at), load(depths + at)};
        if (paint_lanes(brush, &pixels, &from, inside, thresholds, effects)) {
            store(colors + at, pixels.colors);
            store(depths + at, pixels.depths);
        }
        from.parts = advance(from.parts, from.across, times(LANES));
    }
}

#endif
