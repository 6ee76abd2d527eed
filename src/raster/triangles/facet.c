#include "raster/triangles/facet.h"

enum {

    ONE_LAP = 1 << 16,
    /* The planes of a perspective are scaled to this, which leaves room for their errors. */
    PERSPECTIVE_BITS = 29,
    /* A quotient's shift, if its plane were not scaled and the closeness were 1. */
    QUOTIENT_SHIFT = 24 - (16 - LUC_LAP_BITS)
};

/* The second and third corners, from the first. */
typedef struct shape {
    int32_t x1, y1, x2, y2;

} shape;

/* With 32 bits of fraction. */
typedef struct large_weight {
    uint64_t start, across, down;
} large_weight;

LUC_INLINE int32_t least(int32_t a, int32_t b, int32_t c)
{
    return luc_min(a, luc_min(b, c));
}

LUC_INLINE int32_t most(int32_t a, int32_t b, int32_t c)
{
    return luc_max(a, luc_max(b, c));
}

LUC_INLINE uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

LUC_INLINE shape shape_of(const luc_screen_vertex *a, const luc_screen_vertex *b,
                          const luc_screen_vertex *c)
{
    return (shape){b->x - a->x, b->y - a->y, c->x - a->x, c->y - a->y};
}

/* From the first corner to the centre of the pixel at which planes start. */
LUC_INLINE luc_point start_offset(const luc_facet *facet)
{
    return (luc_point){luc_pixel_centre(facet->left) - facet->corners[0]->x,
                       luc_pixel_centre(facet->top) - facet->corners[0]->y};
}

/* `area` is doubled. `x` and `y` are the opposite edge, turned a quarter towards the corner. */
LUC_INLINE luc_plane small_weight_make(luc_scaled area, int32_t x, int32_t y, luc_point offset)
{
    const int32_t inverse = luc_scaled_reciprocal(area) >> 4, half = 1 << area.exponent >> 1;
    const int32_t across = (x * inverse + half) >> area.exponent;
    const int32_t down = (y * inverse + half) >> area.exponent;
    const int64_t start = (int64_t)across * offset.x + (int64_t)down * offset.y;
    return (luc_plane){(uint32_t)(start >> LUC_SUBPIXEL_BITS), (uint32_t)across, (uint32_t)down};
}

/* Keeps u or v far enough inside one lap that no error can take it round to the other side. */
static void inset(luc_fixed *at0, luc_fixed *at1, luc_fixed *at2)
{
    const int32_t low = 2 + ((most(*at0, *at1, *at2) - least(*at0, *at1, *at2)) >> 9);
    *at0 = luc_clamp(*at0, low, ONE_LAP - low);
    *at1 = luc_clamp(*at1, low, ONE_LAP - low);
    *at2 = luc_clamp(*at2, low, ONE_LAP - low);
}

static void inset_corners(luc_facet *facet, const luc_texture *texture)
{
    luc_screen_vertex *copies = facet->small.inset;
    for (size_t corner = 0; corner < 3; corner++) {
        copies[corner] = *facet->corners[corner];
        facet->corners[corner] = &copies[corner];
    }
    if (texture->wrap_u != LUC_WRAP_REPEAT)
        inset(&copies[0].u, &copies[1].u, &copies[2].u);
    if (texture->wrap_v != LUC_WRAP_REPEAT)
        inset(&copies[0].v, &copies[1].v, &copies[2].v);
}

/* Whole pixels are taken apart from the fraction, so that no bit is lost above the shift. */
LUC_INLINE uint64_t large_rise(int64_t slope, int32_t subpixels)
{
    return (uint64_t)slope * (uint64_t)(subpixels >> LUC_SUBPIXEL_BITS) +
           (uint64_t)(slope * (subpixels & (LUC_SUBPIXELS - 1)) >> LUC_SUBPIXEL_BITS);
}

LUC_INLINE large_weight large_weight_make(luc_scaled area, int32_t x, int32_t y, luc_point offset)
{
    const int32_t inverse = luc_scaled_reciprocal(area);
    const int64_t across = (int64_t)x * inverse * (1 << 12) >> area.exponent;
    const int64_t down = (int64_t)y * inverse * (1 << 12) >> area.exponent;
    return (large_weight){large_rise(across, offset.x) + large_rise(down, offset.y),
                          (uint64_t)across, (uint64_t)down};
}

/* The plane has `bits` more of fraction than the corners' values. */
LUC_INLINE luc_plane large_plane(const large_weight weights[2], int32_t bits, uint32_t rounding,
                                 int32_t at0, int32_t at1, int32_t at2)
{
    const uint64_t rise1 = (uint64_t)luc_rise(at0, at1), rise2 = (uint64_t)luc_rise(at0, at2);
    const int32_t shift = 32 - bits;
    const uint64_t half = (uint64_t)1 << (shift - 1);
    const uint32_t first = ((uint32_t)at0 << bits) + rounding;
    return (luc_plane){
        first + (uint32_t)((rise1 * weights[0].start + rise2 * weights[1].start + half) >> shift),
        (uint32_t)((rise1 * weights[0].across + rise2 * weights[1].across + half) >> shift),
        (uint32_t)((rise1 * weights[0].down + rise2 * weights[1].down + half) >> shift)};
}

/* For luc_texture_level_for, as the mean over the triangle. */
LUC_INLINE int32_t crowding_of(const luc_facet *facet, const luc_texture *texture, luc_scaled area)
{
    const luc_screen_vertex *a = facet->corners[0], *b = facet->corners[1], *c = facet->corners[2];
    const int64_t texture_area = (int64_t)luc_rise(a->u, b->u) * luc_rise(a->v, c->v) -
                                 (int64_t)luc_rise(a->u, c->u) * luc_rise(a->v, b->v);
    const int32_t units = 2 * (16 - LUC_SUBPIXEL_BITS) << LUC_LOG_BITS;
    return luc_scaled_log(luc_scaled_from_wide(magnitude(texture_area) | 1)) + texture->log_texels -
           luc_scaled_log(area) - units;
}

/* The corners' closenesses, scaled to PERSPECTIVE_BITS. */
typedef struct nearness {
    int32_t at[3];
    size_t nearest;
} nearness;

LUC_INLINE nearness nearness_make(const luc_facet *facet)
{
    const uint32_t given[3] = {LUC_AT_CORNERS(facet, closeness)};
    nearness near = {.nearest = given[1] > given[0]};
    if (given[2] > given[near.nearest])
        near.nearest = 2;
    const int32_t zeros = __builtin_clz(given[near.nearest]);
    for (size_t corner = 0; corner < 3; corner++)
        near.at[corner] = luc_max((int32_t)(given[corner] << zeros >> (32 - PERSPECTIVE_BITS)), 1);
    return near;
}

/* The base is the value at the nearest corner, where an error would be largest on the screen. */
LUC_INLINE luc_plane quotient_plane(luc_quotient *quotient, const large_weight weights[2],
                                    const nearness *near, const int32_t at[3])
{
    const int32_t base = at[near->nearest];
    const int64_t first = (int64_t)luc_rise(base, at[0]) * near->at[0];
    const int64_t second = (int64_t)luc_rise(base, at[1]) * near->at[1];
    const int64_t third = (int64_t)luc_rise(base, at[2]) * near->at[2];
    const uint64_t bits = magnitude(first) | magnitude(second) | magnitude(third);
    const int32_t excess = luc_max(64 - __builtin_clzll(bits | 1) - PERSPECTIVE_BITS, 0);
    *quotient = (luc_quotient){(uint32_t)base << (16 - LUC_LAP_BITS), QUOTIENT_SHIFT - excess};
    return large_plane(weights, 0, 0, (int32_t)(first >> excess), (int32_t)(second >> excess),
                       (int32_t)(third >> excess));
}

/* A pixel's share of the texture goes as the inverse cube of the closeness. */
LUC_INLINE void set_perspective_planes(luc_facet *facet, const large_weight weights[2],
                                       luc_scaled area, const luc_finish *finish)
{
    luc_planes *planes = &facet->large.planes;
    luc_perspective *view = &facet->large.perspective;
    const nearness near = nearness_make(facet);
    LUC_SET_PLANE(planes, closeness,
                  large_plane(weights, 0, 0, near.at[0], near.at[1], near.at[2]));
    *view = (luc_perspective){.crowding = 0};
    if (finish->texture) {
        const int32_t us[3] = {LUC_AT_CORNERS(facet, u)}, vs[3] = {LUC_AT_CORNERS(facet, v)};
        LUC_SET_PLANE(planes, u, quotient_plane(&view->u, weights, &near, us));
        LUC_SET_PLANE(planes, v, quotient_plane(&view->v, weights, &near, vs));
        view->crowding = crowding_of(facet, finish->texture, area);
        for (size_t corner = 0; corner < 3; corner++)
            view->crowding += luc_scaled_log(luc_scaled_from((uint32_t)near.at[corner]));
    }
    if (finish->fog) {
        int32_t fogs[3] = {LUC_AT_CORNERS(facet, fog)};
        for (size_t corner = 0; corner < 3; corner++)
            fogs[corner] = fogs[corner] * (1 << LUC_LAP_BITS) + (1 << LUC_LAP_BITS) / 2;
        LUC_SET_PLANE(planes, fog, quotient_plane(&view->fog, weights, &near, fogs));
    }
    /* A quotient is shifted by its own shift plus the closeness's exponent, which is never to be
     * negative. */
    const int32_t least_exponent =
        -luc_min(least(view->u.shift, view->v.shift, view->fog.shift), 0);
    view->least_closeness = luc_max(least(near.at[0], near.at[1], near.at[2]), 1 << least_exponent);
}

/* The planes start on the canvas, however far off it the triangle does, so that their errors have
 * not grown by the time they reach it. */
__attribute__((noinline)) static void set_large_planes(luc_facet *facet, luc_scaled area,
                                                       const luc_finish *finish)
{
    facet->left = luc_max(facet->left, 0);
    facet->top = luc_max(facet->top, 0);
    luc_planes *planes = &facet->large.planes;
    const shape sides = shape_of(facet->corners[0], facet->corners[1], facet->corners[2]);
    *planes = (luc_planes){{0}};
    const luc_point offset = start_offset(facet);
    const large_weight weights[2] = {large_weight_make(area, sides.y2, -sides.x2, offset),
                                     large_weight_make(area, -sides.y1, sides.x1, offset)};
    LUC_SET_PLANE(planes, depth,
                  large_plane(weights, 16, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, depth)));
    LUC_SET_PLANE(planes, red,
                  large_plane(weights, 16, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, red)));
    LUC_SET_PLANE(planes, green,
                  large_plane(weights, 16, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, green)));
    LUC_SET_PLANE(planes, blue,
                  large_plane(weights, 16, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, blue)));
    if (facet->in_perspective) {
        set_perspective_planes(facet, weights, area, finish);
        return;
    }
    const int32_t bits = facet->folds ? 16 - LUC_LAP_BITS : 16;
    LUC_SET_PLANE(planes, u, large_plane(weights, bits, 0, LUC_AT_CORNERS(facet, u)));
    LUC_SET_PLANE(planes, v, large_plane(weights, bits, 0, LUC_AT_CORNERS(facet, v)));
    LUC_SET_PLANE(planes, fog,
                  large_plane(weights, 16, LUC_TO_NEAREST, LUC_AT_CORNERS(facet, fog)));
}

/* Without perspective, a point moves by up to a quarter of the triangle's length times the change
 * in closeness over the closeness. */
LUC_INLINE bool needs_perspective(const luc_facet *facet, int32_t side_subpixels)
{
    const uint32_t at[3] = {LUC_AT_CORNERS(facet, closeness)};
    const uint32_t lower = at[0] < at[1] ? at[0] : at[1], upper = at[0] < at[1] ? at[1] : at[0];
    const uint32_t low = lower < at[2] ? lower : at[2], high = upper > at[2] ? upper : at[2];
    return (uint64_t)(high - low) * (uint32_t)side_subpixels >> LUC_SUBPIXEL_BITS > low;
}

LUC_INLINE bool leaves_first_lap(luc_wrap wrap, int32_t at0, int32_t at1, int32_t at2)
{
    return wrap != LUC_WRAP_REPEAT && (least(at0, at1, at2) < 0 || most(at0, at1, at2) > ONE_LAP);
}

static void choose_wrapping(luc_facet *facet, const luc_texture *texture)
{
    facet->folds = !facet->is_small ||
                   leaves_first_lap(texture->wrap_u, LUC_AT_CORNERS(facet, u)) ||
                   leaves_first_lap(texture->wrap_v, LUC_AT_CORNERS(facet, v));
    facet->is_small = !facet->folds;
    if (facet->is_small)
        inset_corners(facet, texture);
}

/* Returns the longer side of the box round the corners, or 0 if it has no pixel in `clip`. */
LUC_INLINE int32_t set_bounds(luc_facet *facet, const luc_rect *clip)
{
    const int32_t top = least(LUC_AT_CORNERS(facet, y)), bottom = most(LUC_AT_CORNERS(facet, y));
    facet->top = luc_first_pixel_from(top);
    facet->bottom = luc_first_pixel_from(bottom);
    if (luc_max(facet->top, clip->y) >= luc_min(facet->bottom, clip->y + clip->height))
        return 0;
    const int32_t left = least(LUC_AT_CORNERS(facet, x)), right = most(LUC_AT_CORNERS(facet, x));
    facet->left = luc_first_pixel_from(left);
    facet->right = luc_first_pixel_from(right);
    if (luc_max(facet->left, clip->x) >= luc_min(facet->right, clip->x + clip->width))
        return 0;
    return luc_max(right - left, bottom - top);
}

bool luc_facet_make(luc_facet *restrict facet, const luc_triangle_batch *batch, size_t triangle,
                    const luc_rect *clip)
{
    const uint32_t *indices = batch->corners + 3 * triangle;
    facet->corners[0] = &batch->vertices[indices[0]];
    facet->corners[1] = &batch->vertices[indices[1]];
    facet->corners[2] = &batch->vertices[indices[2]];
    const int32_t side = set_bounds(facet, clip);
    if (side == 0)
        return false;
    shape sides = shape_of(facet->corners[0], facet->corners[1], facet->corners[2]);
    const int64_t turn = (int64_t)sides.x1 * sides.y2 - (int64_t)sides.x2 * sides.y1;
    if (turn == 0)
        return false;
    if (turn < 0) {
        const luc_screen_vertex *second = facet->corners[1];
        facet->corners[1] = facet->corners[2];
        facet->corners[2] = second;
        sides = (shape){sides.x2, sides.y2, sides.x1, sides.y1};
    }

    const luc_texture *texture = batch->finish.texture;
    const luc_scaled area = luc_scaled_from_wide(magnitude(turn));
    facet->in_perspective = (texture || batch->finish.fog) && needs_perspective(facet, side);
    facet->is_small = side <= LUC_SMALL_SIDE && !facet->in_perspective;
    facet->folds = false;
    if (facet->is_small) {
        const luc_point offset = start_offset(facet);
        facet->small.weights[0] = small_weight_make(area, sides.y2, -sides.x2, offset);
        facet->small.weights[1] = small_weight_make(area, -sides.y1, sides.x1, offset);
    }
    if (texture) {
        facet->level = luc_texture_level_for(texture, crowding_of(facet, texture, area));
        if (texture->wrap_u != LUC_WRAP_REPEAT || texture->wrap_v != LUC_WRAP_REPEAT)
            choose_wrapping(facet, texture);
    }
    if (!facet->is_small)
        set_large_planes(facet, area, &batch->finish);
    return true;
}
