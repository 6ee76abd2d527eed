/* Cuts a facet into spans, for a tier that defines paint_span after including this. */
#ifndef LUC_RASTER_TRIANGLES_FILL_ROWS_H
#define LUC_RASTER_TRIANGLES_FILL_ROWS_H

#include "raster/triangles/brush.h"

enum {
    EDGE_BITS = 42,
    /* In perspective, a row is cut into pieces that are exact at their ends and linear between. */
    SHORTEST_PIECE_BITS = 2,
    LONGEST_PIECE_BITS = 7
};

/* Pixels side by side inside the area, over which every part is linear. */
typedef struct span {
    int32_t left, right, y;
    luc_parts parts, step;
    const luc_texture_level *level;
    luc_pixel color; /* As the facet's. */
} span;

LUC_INLINE void paint_span(const luc_brush *brush, span run, luc_effects effects);

/* The whole part of `x` is the first column whose centre is at or right of the edge. */
typedef struct edge {
    int64_t x, slope;
} edge;

/* An edge crosses a row at a multiple of 1 / (16 * height) of a pixel. The slope's error over all
 * the rows stays under `slack`, and that is under half of the multiple, so every column is exact.
 */
LUC_INLINE edge edge_make(const luc_screen_vertex *top, const luc_screen_vertex *bottom,
                          int32_t row)
{
    const int32_t width = bottom->x - top->x, height = bottom->y - top->y;
    const int64_t one = (int64_t)1 << EDGE_BITS;
    const bool by_table = height <= LUC_LAST_RECIPROCAL && width <= 2 * LUC_LAST_RECIPROCAL &&
                          width >= -2 * LUC_LAST_RECIPROCAL;
    const int64_t slope =
        by_table ? (int64_t)width * luc_reciprocals[height] * (one >> 32) : width * one / height;
    const int64_t slack = by_table ? one >> 15 : one >> 24;
    const int64_t x = (top->x - LUC_SUBPIXELS / 2) * (one >> LUC_SUBPIXEL_BITS) +
                      (slope * (luc_pixel_centre(row) - top->y) >> LUC_SUBPIXEL_BITS);
    return (edge){x + one - slack, slope};
}

/* The parts that perspective bends, at one pixel. */
typedef struct knot {
    uint32_t u, v, fog;
    int32_t log_closeness;
} knot;

LUC_INLINE uint32_t divide(uint32_t part, luc_quotient quotient, luc_scaled closeness)
{
    const int64_t product = (int64_t)(int32_t)part * luc_scaled_reciprocal(closeness);
    return quotient.base + (uint32_t)(product >> (quotient.shift + closeness.exponent));
}

LUC_INLINE uint32_t closeness_of(const luc_perspective *view, luc_parts parts)
{
    return (uint32_t)luc_max((int32_t)parts.closeness, view->least_closeness);
}

LUC_INLINE knot knot_make(const luc_perspective *view, luc_parts parts)
{
    const luc_scaled closeness = luc_scaled_from(closeness_of(view, parts));
    return (knot){divide(parts.u, view->u, closeness), divide(parts.v, view->v, closeness),
                  divide(parts.fog, view->fog, closeness), luc_scaled_log(closeness)};
}

LUC_INLINE uint32_t step_between(uint32_t from, uint32_t to, int32_t pixels)
{
    return (uint32_t)(((int32_t)(to - from) * (int64_t)luc_reciprocals[pixels] + INT32_MAX) >> 32);
}

/* A piece is off by up to its length squared, times the step in closeness over four times the
 * closeness. This keeps that under half a pixel. `parts` are those at the piece's left end. */
LUC_INLINE int32_t piece_length(const luc_perspective *view, luc_parts parts, luc_parts step)
{
    const uint32_t change = (int32_t)step.closeness < 0 ? -step.closeness : step.closeness;
    const int32_t bits = __builtin_clz(change | 1) - __builtin_clz(closeness_of(view, parts));
    return 1 << luc_clamp(bits >> 1, SHORTEST_PIECE_BITS, LONGEST_PIECE_BITS);
}

/* Paints the columns of `row` from `left` to `right`. The pieces are counted from the row's own
 * left end, so that they are the same whatever the area. */
LUC_INLINE void paint_pieces(const luc_brush *brush, const luc_perspective *view, span row,
                             int32_t left, int32_t right, luc_effects effects)
{
    int32_t x = row.left, length = piece_length(view, row.parts, row.step);
    luc_parts parts = row.parts;
    while (x + length <= left) {
        x += length;
        parts = luc_parts_after(parts, row.step, length);
        length = piece_length(view, parts, row.step);
    }
    const int32_t lap_shift = effects.folds ? 0 : LUC_LAP_BITS;
    for (knot from = knot_make(view, parts);; length = piece_length(view, parts, row.step)) {
        const int32_t reach = luc_min(length, row.right - 1 - x);
        span piece = {x, luc_min(x + length, right), row.y, parts, row.step};
        parts = luc_parts_after(parts, row.step, reach);
        const knot to = knot_make(view, parts);
        piece.parts.u = from.u << lap_shift;
        piece.parts.v = from.v << lap_shift;
        piece.parts.fog = from.fog;
        piece.step.u = step_between(from.u, to.u, reach) << lap_shift;
        piece.step.v = step_between(from.v, to.v, reach) << lap_shift;
        piece.step.fog = step_between(from.fog, to.fog, reach);
        if (effects.textured)
            piece.level = luc_texture_level_for(
                brush->texture,
                view->crowding - (3 * (from.log_closeness + to.log_closeness) >> 1));
        if (__builtin_expect(x < left, false)) {
            piece.left = left;
            piece.parts = luc_parts_after(piece.parts, piece.step, left - x);
        }
        paint_span(brush, piece, effects);
        x += length;
        if (x >= right)
            return;
        from = to;
    }
}

/* The corners from top to bottom. The long edge joins the first and the last. */
typedef struct outline {
    const luc_screen_vertex *top, *middle, *bottom;
} outline;

LUC_INLINE outline outline_make(const luc_facet *facet)
{
    const luc_screen_vertex *const *corners = facet->corners;
    size_t top = corners[1]->y < corners[0]->y;
    if (corners[2]->y < corners[top]->y)
        top = 2;
    const luc_screen_vertex *right = corners[top == 2 ? 0 : top + 1];
    const luc_screen_vertex *left = corners[top == 0 ? 2 : top - 1];
    const bool left_is_lower = left->y > right->y;
    return (outline){corners[top], left_is_lower ? right : left, left_is_lower ? left : right};
}

LUC_INLINE void paint_rows(const luc_brush *restrict brush, const luc_facet *restrict facet,
                           const luc_planes *restrict planes, luc_effects effects,
                           bool in_perspective)
{
    const luc_rect area = brush->target.area;
    const outline shape = outline_make(facet);
    const int32_t first = luc_max(facet->top, area.y);
    const int32_t end = luc_min(facet->bottom, area.y + area.height);
    const int32_t bend = luc_max(luc_first_pixel_from(shape.middle->y), first);
    edge long_edge = edge_make(shape.top, shape.bottom, first);
    edge short_edge = first < bend ? edge_make(shape.top, shape.middle, first) : (edge){0, 0};
    luc_parts row_start = luc_parts_after(planes->start, planes->down, first - facet->top);

    for (int32_t y = first; y < end; y++) {
        if (y == bend)
            short_edge = edge_make(shape.middle, shape.bottom, y);
        const int32_t long_x = (int32_t)(long_edge.x >> EDGE_BITS);
        const int32_t short_x = (int32_t)(short_edge.x >> EDGE_BITS);
        span row = {luc_min(long_x, short_x), luc_max(long_x, short_x), y,
                    .step = planes->across,   .level = facet->level,    .color = facet->color};
        const int32_t left = luc_max(row.left, area.x);
        const int32_t right = luc_min(row.right, area.x + area.width);
        if (left < right && in_perspective) {
            row.left = luc_max(row.left, facet->left);
            row.parts = luc_parts_after(row_start, row.step, row.left - facet->left);
            paint_pieces(brush, &facet->large.perspective, row, left, right, effects);
        } else if (left < right) {
            row.parts = luc_parts_after(row_start, row.step, left - facet->left);
            paint_span(brush, (span){left, right, y, row.parts, row.step, row.level, row.color},
                       effects);
        }
        long_edge.x += long_edge.slope;
        short_edge.x += short_edge.slope;
        row_start = luc_parts_after(row_start, planes->down, 1);
    }
}

LUC_INLINE void paint_large(const luc_brush *brush, const luc_facet *facet, luc_effects effects)
{
    if ((effects.textured || effects.fogged) && facet->in_perspective)
        paint_rows(brush, facet, &facet->large.planes, effects, true);
    else
        paint_rows(brush, facet, &facet->large.planes, effects, false);
}

LUC_INLINE luc_pixel *pixel_at(const luc_fill_target *target, int32_t x, int32_t y)
{
    return target->pixels + (y - target->area.y) * target->stride_pixels + (x - target->area.x);
}

LUC_INLINE uint16_t *depth_at(const luc_fill_target *target, int32_t x, int32_t y)
{
    return target->depths + (y - target->area.y) * target->stride_depths + (x - target->area.x);
}

#endif
