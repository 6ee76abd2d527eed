/* Triangles a pixel at a time. Every other tier gives the same answer. */
#include "raster/triangles/fill_rows.h"

LUC_INLINE int32_t signed_top(uint32_t part)
{
    return (int32_t)part >> 16;
}

/* The fraction of a texture, in 16 bits, that a u or v with laps stands for. */
LUC_INLINE uint32_t fold(uint32_t part, luc_wrap wrap)
{
    const int32_t lap = (int32_t)part >> (32 - LUC_LAP_BITS);
    const uint32_t fraction = part << LUC_LAP_BITS >> 16;
    if (wrap == LUC_WRAP_MIRROR && lap & 1)
        return fraction ^ 0xFFFF;
    if (wrap == LUC_WRAP_CLAMP && lap != 0)
        return lap < 0 ? 0 : 0xFFFF;
    return fraction;
}

LUC_INLINE luc_pixel fetch(const luc_brush *brush, luc_texture_level level, luc_parts parts,
                           luc_effects effects)
{
    const uint32_t u = effects.folds ? fold(parts.u, brush->texture->wrap_u) : parts.u >> 16;
    const uint32_t v = effects.folds ? fold(parts.v, brush->texture->wrap_v) : parts.v >> 16;
    return level.texels[(v * level.height >> 16) * level.width + (u * level.width >> 16)];
}

LUC_INLINE uint32_t shade_channel(uint32_t level, uint32_t light, int32_t fog, int32_t fog_level,
                                  int32_t threshold)
{
    int32_t fine = (int32_t)level * signed_top(light) >> (14 - LUC_LEVEL_BITS);
    fine += (fog_level - fine) * fog >> 8;
    return (uint32_t)(fine + threshold) >> LUC_LEVEL_BITS;
}

LUC_INLINE luc_pixel shade(const luc_brush *brush, luc_pixel texel, luc_parts parts,
                           int32_t threshold, luc_effects effects)
{
    const int32_t fog = effects.fogged ? luc_clamp(signed_top(parts.fog), 0, LUC_FULL_FOG) : 0;
    return luc_pixel_pack(
        shade_channel(luc_pixel_red(texel), parts.red, fog, brush->fog_red, threshold),
        shade_channel(luc_pixel_green(texel), effects.grey ? parts.red : parts.green, fog,
                      brush->fog_green, threshold),
        shade_channel(luc_pixel_blue(texel), effects.grey ? parts.red : parts.blue, fog,
                      brush->fog_blue, threshold));
}

/* The thresholds of four pixels from `x` on, as one word that turns by a byte for each. */
LUC_INLINE uint32_t thresholds_from(const luc_brush *brush, int32_t x, int32_t y)
{
    const uint16_t *four = &brush->thresholds[y & 3][x & 3];
    return four[0] | (uint32_t)four[1] << 8 | (uint32_t)four[2] << 16 | (uint32_t)four[3] << 24;
}

LUC_INLINE void paint_span(const luc_brush *brush, span run, luc_effects effects)
{
    luc_pixel *pixel = pixel_at(&brush->target, run.left, run.y);
    const luc_pixel *const end = pixel + (run.right - run.left);
    uint16_t *stored = depth_at(&brush->target, run.left, run.y);
    uint32_t thresholds = thresholds_from(brush, run.left, run.y);
    const luc_texture_level level = effects.textured ? *run.level : (luc_texture_level){NULL};
    const luc_pixel untextured = effects.lit ? 0xFFFF : run.color;
    for (luc_parts parts = run.parts; pixel != end; pixel++, stored++,
                   parts = luc_parts_after(parts, run.step, 1),
                   thresholds = thresholds >> 8 | thresholds << 24) {
        if (parts.depth >> 16 < *stored)
            continue;
        luc_pixel color = effects.textured ? fetch(brush, level, parts, effects) : untextured;
        if (effects.has_holes && color == brush->texture->hole)
            continue;
        if (effects.lit)
            color = shade(brush, color, parts, (int32_t)(thresholds & 255), effects);
        if (effects.blended) {
            *pixel =
                luc_pixel_blend(*pixel, luc_texel_make(color, brush->shade.opacity), brush->blend);
        } else {
            *pixel = color;
            *stored = (uint16_t)(parts.depth >> 16);
        }
    }
}

/* The compiler drops the planes that a stroke does not use. */
LUC_INLINE void paint_small(const luc_brush *brush, const luc_facet *facet, luc_effects effects)
{
    luc_planes planes = {{0}};
    LUC_SET_PLANE(&planes, depth,
                  luc_small_plane(facet, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, depth)));
    LUC_SET_PLANE(&planes, red, luc_small_plane(facet, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, red)));
    LUC_SET_PLANE(&planes, green,
                  luc_small_plane(facet, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, green)));
    LUC_SET_PLANE(&planes, blue,
                  luc_small_plane(facet, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, blue)));
    LUC_SET_PLANE(&planes, u, luc_small_plane(facet, 0, LUC_AT_CORNERS(facet, u)));
    LUC_SET_PLANE(&planes, v, luc_small_plane(facet, 0, LUC_AT_CORNERS(facet, v)));
    LUC_SET_PLANE(&planes, fog, luc_small_plane(facet, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, fog)));
    paint_rows(brush, facet, &planes, effects, false);
}

LUC_DEFINE_FACET_LOOPS(paint_large)
LUC_DEFINE_FACET_LOOPS(paint_small)

const luc_fill_kernels luc_fill_scalar = {
    1, {LUC_LIST_FACET_LOOPS(paint_large)}, {LUC_LIST_FACET_LOOPS(paint_small)}};
