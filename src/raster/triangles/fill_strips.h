/* Small triangles, for a tier that fill_vector.h describes. Their rows are too short to be worth
 * finding, so their boxes are painted in upright strips of blocks, with the edges tested at every
 * pixel. */
#ifndef LUC_RASTER_TRIANGLES_FILL_STRIPS_H
#define LUC_RASTER_TRIANGLES_FILL_STRIPS_H

#include "raster/triangles/fill_vector.h"

enum {
    BLOCK_COLUMNS = 8,
    BLOCK_ROWS = LANES / BLOCK_COLUMNS
};

/* These four lie in a vertex as they do in luc_parts. */
LUC_INLINE quad depth_and_light_of(const luc_screen_vertex *vertex)
{
    return load_quad((const char *)vertex + offsetof(luc_screen_vertex, depth));
}

/* The last two are of no use. */
LUC_INLINE quad texture_point_of(const luc_screen_vertex *vertex)
{
    quad parts;
    memcpy(&parts, (const char *)vertex + offsetof(luc_screen_vertex, u), sizeof parts);
    return parts;
}

/* As luc_small_plane, for the four parts from `offset` on. */
LUC_INLINE void set_four_planes(luc_planes *planes, size_t offset, const luc_plane weights[2],
                                uint32_t rounding, quad at0, quad at1, quad at2)
{
    const quad rise1 = at1 - at0, rise2 = at2 - at0;
    const quad start = (at0 << 16) + rounding + rise1 * weights[0].start + rise2 * weights[1].start;
    const quad across = rise1 * weights[0].across + rise2 * weights[1].across;
    const quad down = rise1 * weights[0].down + rise2 * weights[1].down;
    memcpy((char *)&planes->start + offset, &start, sizeof start);
    memcpy((char *)&planes->across + offset, &across, sizeof across);
    memcpy((char *)&planes->down + offset, &down, sizeof down);
}

LUC_INLINE void set_small_planes(luc_planes *planes, const luc_facet *facet, bool fogged)
{
    const luc_screen_vertex *a = facet->corners[0], *b = facet->corners[1], *c = facet->corners[2];
    set_four_planes(planes, offsetof(luc_parts, depth), facet->small.weights, LUC_TO_NEAREST,
                    depth_and_light_of(a), depth_and_light_of(b), depth_and_light_of(c));
    set_four_planes(planes, offsetof(luc_parts, u), facet->small.weights, 0, texture_point_of(a),
                    texture_point_of(b), texture_point_of(c));
    if (fogged)
        LUC_SET_PLANE(planes, fog, luc_small_plane(facet, LUC_TO_NEAREST, a->fog, b->fog, c->fog));
}

/* How far inside an edge a block's pixels are: negative outside. It fits because the facet is
 * small, and because the bits that no step from pixel to pixel can change are dropped. */
typedef struct edge_lanes {
    lanes inside, across, down;
} edge_lanes;

LUC_INLINE edge_lanes edge_lanes_make(const luc_screen_vertex *from, const luc_screen_vertex *to,
                                      luc_point corner)
{
    const int32_t width = to->x - from->x, height = to->y - from->y;
    const bool is_top_or_left = height < (width > 0);
    const int32_t inside = width * (luc_pixel_centre(corner.y) - from->y) -
                           height * (luc_pixel_centre(corner.x) - from->x) - !is_top_or_left;
    const lanes across = splat((uint16_t)-height), down = splat((uint16_t)width);
    const lanes columns = load(lane_numbers) % BLOCK_COLUMNS;
    const lanes rows = load(lane_numbers) / BLOCK_COLUMNS;
    return (edge_lanes){(uint16_t)(inside >> LUC_SUBPIXEL_BITS) + rows * down + columns * across,
                        across * BLOCK_COLUMNS, down * BLOCK_ROWS};
}

/* The top block of a strip, and how it changes downwards. */
typedef struct strip {
    edge_lanes first, second, third;
    stamp from;
    part_lanes down;
} strip;

LUC_INLINE void paint_strip(const luc_brush *brush, strip at, luc_point corner, int32_t end,
                            luc_effects effects)
{
    const luc_fill_target *target = &brush->target;
    luc_pixel *colors = pixel_at(target, corner.x, corner.y);
    uint16_t *depths = depth_at(target, corner.x, corner.y);
    for (int32_t y = corner.y;;) {
        const lanes inside = ~is_below(at.first.inside | at.second.inside | at.third.inside, 0);
        const lanes thresholds =
            load_block(&brush->thresholds[y & 3][corner.x & 3], LUC_THRESHOLD_COLUMNS);
        pixel_lanes pixels = {load_block(colors, target->stride_pixels),
                              load_block(depths, target->stride_depths)};
        if (paint_lanes(brush, &pixels, &at.from, inside, thresholds, effects)) {
            store_block(colors, target->stride_pixels, pixels.colors);
            store_block(depths, target->stride_depths, pixels.depths);
        }
        y += BLOCK_ROWS;
        if (y >= end)
            return;
        colors += BLOCK_ROWS * target->stride_pixels;
        depths += BLOCK_ROWS * target->stride_depths;
        at.first.inside += at.first.down;
        at.second.inside += at.second.down;
        at.third.inside += at.third.down;
        at.from.parts = advance(at.from.parts, at.down, times(BLOCK_ROWS));
    }
}

/* Where whole blocks start that cover a facet's rows or columns in the area, and end inside it. */
LUC_INLINE int32_t first_block(int32_t first, int32_t end, int32_t area_end, int32_t block)
{
    return luc_min(first, area_end - ((end - first + block - 1) & -block));
}

LUC_INLINE void paint_small(const luc_brush *restrict brush, const luc_facet *restrict facet,
                            luc_effects effects)
{
    const luc_rect area = brush->target.area;
    const int32_t right = luc_min(facet->right, area.x + area.width);
    const int32_t end = luc_min(facet->bottom, area.y + area.height);
    luc_point corner = {
        first_block(luc_max(facet->left, area.x), right, area.x + area.width, BLOCK_COLUMNS),
        first_block(luc_max(facet->top, area.y), end, area.y + area.height, BLOCK_ROWS)};
    if (corner.x < area.x || corner.y < area.y) {
        luc_fill_scalar.small[LUC_STROKE_ANY](brush, facet);
        return;
    }

    luc_planes planes;
    set_small_planes(&planes, facet, effects.fogged);
    const luc_screen_vertex *const *corners = facet->corners;
    const pairs evens = (pairs)load(even_lane_numbers);
    strip top = {edge_lanes_make(corners[0], corners[1], corner),
                 edge_lanes_make(corners[1], corners[2], corner),
                 edge_lanes_make(corners[2], corners[0], corner),
                 stamp_make(planes.start, planes.across,
                            evens % BLOCK_COLUMNS + times(corner.x - facet->left), facet->level,
                            facet->color, effects),
                 spread(planes.down)};
    top.from.parts =
        advance(top.from.parts, top.down, evens / BLOCK_COLUMNS + times(corner.y - facet->top));

    for (;;) {
        paint_strip(brush, top, corner, end, effects);
        corner.x += BLOCK_COLUMNS;
        if (corner.x >= right)
            return;
        top.first.inside += top.first.across;
        top.second.inside += top.second.across;
        top.third.inside += top.third.across;
        top.from.parts = advance(top.from.parts, top.from.across, times(BLOCK_COLUMNS));
    }
}

LUC_DEFINE_FACET_LOOPS(paint_large)
LUC_DEFINE_FACET_LOOPS(paint_small)

#define VECTOR_FILL_KERNELS                     \
    LANES, {LUC_LIST_FACET_LOOPS(paint_large)}, \
    {                                           \
        LUC_LIST_FACET_LOOPS(paint_small)       \
    }

#endif
