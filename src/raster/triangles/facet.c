/* A part is its value at the first corner, plus its rise to each other corner times that corner's
 * weight. So the two weights' planes are found first, and each part's follows by multiplying. */
#include "raster/triangles/facet.h"

enum {
    HALF = 1 << 15,
    ONE_LAP = 1 << 16,
    /* The planes of a perspective are scaled to this, which leaves room for their errors. */
    PERSPECTIVE_BITS = 29,
    /* A quotient's shift, if its plane were not scaled and the closeness were 1. */
    QUOTIENT_SHIFT = 24 - (16 - LUC_LAP_BITS)
};

/* The second and third corners, from the first. */
typedef struct shape {
    int32_t x1, y1, x2, y2;
    luc_scaled area; /* Doubled, in square subpixels. */
} shape;

/* The plane of a corner's weight, which is 1 there and 0 on the opposite edge. */
typedef struct small_weight {
    uint32_t start, across, down; /* With 16 bits of fraction. */
} small_weight;

typedef struct large_weight {
    uint64_t start, across, down; /* With 32. */
} large_weight;

typedef struct plane {
    uint32_t start, across, down;
} plane;

#define SET_PLANE(facet, part, made)         \
    do {                                     \
        const plane value = (made);          \
        (facet)->start.part = value.start;   \
        (facet)->across.part = value.across; \
        (facet)->down.part = value.down;     \
    } while (0)

#define AT_CORNERS(facet, part) \
    (facet)->corners[0]->part, (facet)->corners[1]->part, (facet)->corners[2]->part

LUC_INLINE int32_t least(int32_t a, int32_t b, int32_t c)
{
    return luc_min(a, luc_min(b, c));
}

LUC_INLINE int32_t most(int32_t a, int32_t b, int32_t c)
{
    return luc_max(a, luc_max(b, c));
}

LUC_INLINE int32_t difference(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

LUC_INLINE uint64_t magnitude(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

/* From the first corner to the centre of the pixel at which planes start. */
LUC_INLINE luc_point start_offset(const luc_facet *facet)
{
    return (luc_point){luc_pixel_centre(facet->left) - facet->corners[0]->x,
                       luc_pixel_centre(facet->top) - facet->corners[0]->y};
}

/* `x` and `y` are the opposite edge, turned a quarter towards the corner. */
LUC_INLINE small_weight small_weight_make(luc_scaled area, int32_t x, int32_t y, luc_point offset)
{
    const int32_t inverse = luc_scaled_reciprocal(area) >> 4, half = 1 << area.exponent >> 1;
    const int32_t across = (x * inverse + half) >> area.exponent;
    const int32_t down = (y * inverse + half) >> area.exponent;
    const int64_t start = (int64_t)across * offset.x + (int64_t)down * offset.y;
    return (small_weight){(uint32_t)(start >> LUC_SUBPIXEL_BITS), (uint32_t)across, (uint32_t)down};
}

LUC_INLINE plane small_plane(const small_weight weights[2], uint32_t rounding, int32_t at0,
                             int32_t at1, int32_t at2)
{
    const uint32_t rise1 = (uint32_t)difference(at1, at0), rise2 = (uint32_t)difference(at2, at0);
    const uint32_t first = ((uint32_t)at0 << 16) + rounding;
    return (plane){first + rise1 * weights[0].start + rise2 * weights[1].start,
                   rise1 * weights[0].across + rise2 * weights[1].across,
                   rise1 * weights[0].down + rise2 * weights[1].down};
}

/* Keeps u or v far enough inside one lap that no error can take it round to the other side. */
LUC_INLINE plane small_texture_plane(const small_weight weights[2], luc_wrap wrap, int32_t at0,
                                     int32_t at1, int32_t at2)
{
    if (wrap == LUC_WRAP_REPEAT)
        return small_plane(weights, 0, at0, at1, at2);
    const int32_t low = 2 + ((most(at0, at1, at2) - least(at0, at1, at2)) >> 9);
    const int32_t high = ONE_LAP - low;
    return small_plane(weights, 0, luc_clamp(at0, low, high), luc_clamp(at1, low, high),
                       luc_clamp(at2, low, high));
}

LUC_INLINE void set_small_planes(luc_facet *facet, shape sides, const luc_finish *finish)
{
    const luc_point offset = start_offset(facet);
    const small_weight weights[2] = {small_weight_make(sides.area, sides.y2, -sides.x2, offset),
                                     small_weight_make(sides.area, -sides.y1, sides.x1, offset)};
    SET_PLANE(facet, depth, small_plane(weights, HALF, AT_CORNERS(facet, depth)));
    SET_PLANE(facet, red, small_plane(weights, HALF, AT_CORNERS(facet, red)));
    SET_PLANE(facet, green, small_plane(weights, HALF, AT_CORNERS(facet, green)));
    SET_PLANE(facet, blue, small_plane(weights, HALF, AT_CORNERS(facet, blue)));
    const luc_texture *texture = finish->texture;
    if (texture) {
        SET_PLANE(facet, u, small_texture_plane(weights, texture->wrap_u, AT_CORNERS(facet, u)));
        SET_PLANE(facet, v, small_texture_plane(weights, texture->wrap_v, AT_CORNERS(facet, v)));
    }
    if (finish->fog)
        SET_PLANE(facet, fog, small_plane(weights, HALF, AT_CORNERS(facet, fog)));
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
LUC_INLINE plane large_plane(const large_weight weights[2], int32_t bits, uint32_t rounding,
                             int32_t at0, int32_t at1, int32_t at2)
{
    const uint64_t rise1 = (uint64_t)difference(at1, at0), rise2 = (uint64_t)difference(at2, at0);
    const int32_t shift = 32 - bits;
    const uint64_t half = (uint64_t)1 << (shift - 1);
    const uint32_t first = ((uint32_t)at0 << bits) + rounding;
    return (plane){
        first + (uint32_t)((rise1 * weights[0].start + rise2 * weights[1].start + half) >> shift),
        (uint32_t)((rise1 * weights[0].across + rise2 * weights[1].across + half) >> shift),
        (uint32_t)((rise1 * weights[0].down + rise2 * weights[1].down + half) >> shift)};
}

/* The corners' closenesses, scaled to PERSPECTIVE_BITS. */
typedef struct nearness {
    int32_t at[3];
    size_t nearest;
} nearness;

LUC_INLINE nearness nearness_make(const luc_facet *facet)
{
    const uint32_t given[3] = {AT_CORNERS(facet, closeness)};
    nearness near = {.nearest = given[1] > given[0]};
    if (given[2] > given[near.nearest])
        near.nearest = 2;
    const int32_t zeros = __builtin_clz(given[near.nearest]);
    for (size_t corner = 0; corner < 3; corner++)
        near.at[corner] = luc_max((int32_t)(given[corner] << zeros >> (32 - PERSPECTIVE_BITS)), 1);
    return near;
}

/* The base is the value at the nearest corner, where an error would be largest on the screen. */
LUC_INLINE plane quotient_plane(luc_quotient *quotient, const large_weight weights[2],
                                const nearness *near, const int32_t at[3])
{
    const int32_t base = at[near->nearest];
    const int64_t first = (int64_t)difference(at[0], base) * near->at[0];
    const int64_t second = (int64_t)difference(at[1], base) * near->at[1];
    const int64_t third = (int64_t)difference(at[2], base) * near->at[2];
    const uint64_t bits = magnitude(first) | magnitude(second) | magnitude(third);
    const int32_t excess = luc_max(64 - __builtin_clzll(bits | 1) - PERSPECTIVE_BITS, 0);
    *quotient = (luc_quotient){(uint32_t)base << (16 - LUC_LAP_BITS), QUOTIENT_SHIFT - excess};
    return large_plane(weights, 0, 0, (int32_t)(first >> excess), (int32_t)(second >> excess),
                       (int32_t)(third >> excess));
}

/* A pixel's share of the texture goes as the inverse cube of the closeness. */
LUC_INLINE void set_perspective_planes(luc_facet *facet, const large_weight weights[2],
                                       const luc_finish *finish)
{
    luc_perspective *view = &facet->perspective;
    const nearness near = nearness_make(facet);
    SET_PLANE(facet, closeness, large_plane(weights, 0, 0, near.at[0], near.at[1], near.at[2]));
    view->u = view->v = view->fog = (luc_quotient){0, 0};
    if (finish->texture) {
        const int32_t us[3] = {AT_CORNERS(facet, u)}, vs[3] = {AT_CORNERS(facet, v)};
        SET_PLANE(facet, u, quotient_plane(&view->u, weights, &near, us));
        SET_PLANE(facet, v, quotient_plane(&view->v, weights, &near, vs));
        for (size_t corner = 0; corner < 3; corner++)
            view->crowding += luc_scaled_log(luc_scaled_from((uint32_t)near.at[corner]));
    }
    if (finish->fog) {
        int32_t fogs[3] = {AT_CORNERS(facet, fog)};
        for (size_t corner = 0; corner < 3; corner++)
            fogs[corner] = fogs[corner] * (1 << LUC_LAP_BITS) + (1 << LUC_LAP_BITS) / 2;
        SET_PLANE(facet, fog, quotient_plane(&view->fog, weights, &near, fogs));
    }
    /* A quotient is shifted by its own shift plus the closeness's exponent, which is never to be
     * negative. */
    const int32_t least_exponent =
        -luc_min(least(view->u.shift, view->v.shift, view->fog.shift), 0);
    view->least_closeness = luc_max(least(near.at[0], near.at[1], near.at[2]), 1 << least_exponent);
}

static void set_large_planes(luc_facet *facet, shape sides, const luc_finish *finish)
{
    const luc_point offset = start_offset(facet);
    const large_weight weights[2] = {large_weight_make(sides.area, sides.y2, -sides.x2, offset),
                                     large_weight_make(sides.area, -sides.y1, sides.x1, offset)};
    SET_PLANE(facet, depth, large_plane(weights, 16, HALF, AT_CORNERS(facet, depth)));
    SET_PLANE(facet, red, large_plane(weights, 16, HALF, AT_CORNERS(facet, red)));
    SET_PLANE(facet, green, large_plane(weights, 16, HALF, AT_CORNERS(facet, green)));
    SET_PLANE(facet, blue, large_plane(weights, 16, HALF, AT_CORNERS(facet, blue)));
    if (facet->in_perspective) {
        set_perspective_planes(facet, weights, finish);
        return;
    }
    const int32_t bits = facet->folds ? 16 - LUC_LAP_BITS : 16;
    SET_PLANE(facet, u, large_plane(weights, bits, 0, AT_CORNERS(facet, u)));
    SET_PLANE(facet, v, large_plane(weights, bits, 0, AT_CORNERS(facet, v)));
    SET_PLANE(facet, fog, large_plane(weights, 16, HALF, AT_CORNERS(facet, fog)));
}

/* Without perspective, a point moves by up to a quarter of the triangle's length times the change
 * in closeness over the closeness. */
LUC_INLINE bool needs_perspective(const luc_facet *facet, int32_t side_subpixels)
{
    const uint32_t at[3] = {AT_CORNERS(facet, closeness)};
    const uint32_t lower = at[0] < at[1] ? at[0] : at[1], upper = at[0] < at[1] ? at[1] : at[0];
    const uint32_t low = lower < at[2] ? lower : at[2], high = upper > at[2] ? upper : at[2];
    return (uint64_t)(high - low) * (uint32_t)side_subpixels >> LUC_SUBPIXEL_BITS > low;
}

LUC_INLINE bool leaves_first_lap(luc_wrap wrap, int32_t at0, int32_t at1, int32_t at2)
{
    return wrap != LUC_WRAP_REPEAT && (least(at0, at1, at2) < 0 || most(at0, at1, at2) > ONE_LAP);
}

LUC_INLINE void choose_texels(luc_facet *facet, const luc_texture *texture, luc_scaled area)
{
    const luc_screen_vertex *a = facet->corners[0], *b = facet->corners[1], *c = facet->corners[2];
    const int64_t texture_area = (int64_t)difference(b->u, a->u) * difference(c->v, a->v) -
                                 (int64_t)difference(c->u, a->u) * difference(b->v, a->v);
    const int32_t units = 2 * (16 - LUC_SUBPIXEL_BITS) << LUC_LOG_BITS;
    facet->perspective.crowding =
        luc_scaled_log(luc_scaled_from_wide(magnitude(texture_area) | 1)) + texture->log_texels -
        luc_scaled_log(area) - units;
    facet->level = luc_texture_level_for(texture, facet->perspective.crowding);

    if (texture->wrap_u != LUC_WRAP_REPEAT || texture->wrap_v != LUC_WRAP_REPEAT)
        facet->folds = !facet->is_small || facet->in_perspective ||
                       leaves_first_lap(texture->wrap_u, a->u, b->u, c->u) ||
                       leaves_first_lap(texture->wrap_v, a->v, b->v, c->v);
}

/* Returns the longer side of the box round the corners, or 0 if it has no pixel in `area`. */
LUC_INLINE int32_t set_bounds(luc_facet *facet, const luc_rect *area)
{
    const int32_t left = least(AT_CORNERS(facet, x)), right = most(AT_CORNERS(facet, x));
    const int32_t top = least(AT_CORNERS(facet, y)), bottom = most(AT_CORNERS(facet, y));
    facet->left = luc_first_pixel_from(left);
    facet->right = luc_first_pixel_from(right);
    facet->top = luc_first_pixel_from(top);
    facet->bottom = luc_first_pixel_from(bottom);
    if (luc_max(facet->top, area->y) >= luc_min(facet->bottom, area->y + area->height) ||
        luc_max(facet->left, area->x) >= luc_min(facet->right, area->x + area->width))
        return 0;
    return luc_max(right - left, bottom - top);
}

bool luc_facet_make(luc_facet *restrict facet, const luc_triangle_batch *batch, size_t triangle,
                    const luc_rect *area)
{
    const uint32_t *indices = batch->corners + 3 * triangle;
    const luc_screen_vertex *a = &batch->vertices[indices[0]];
    const luc_screen_vertex *b = &batch->vertices[indices[1]], *c = &batch->vertices[indices[2]];
    const int64_t turn =
        (int64_t)(b->x - a->x) * (c->y - a->y) - (int64_t)(c->x - a->x) * (b->y - a->y);
    facet->corners[0] = a;
    facet->corners[1] = turn < 0 ? c : b;
    facet->corners[2] = turn < 0 ? b : c;
    const int32_t side = set_bounds(facet, area);
    if (side == 0 || turn == 0)
        return false;

    b = facet->corners[1];
    c = facet->corners[2];
    const shape sides = {b->x - a->x, b->y - a->y, c->x - a->x, c->y - a->y,
                         luc_scaled_from_wide(magnitude(turn))};
    const luc_finish *finish = &batch->finish;
    facet->is_small = side <= LUC_SMALL_SIDE;
    facet->in_perspective = (finish->texture || finish->fog) && needs_perspective(facet, side);
    facet->folds = false;
    if (finish->texture)
        choose_texels(facet, finish->texture, sides.area);
    if (facet->is_small && !facet->in_perspective && !facet->folds)
        set_small_planes(facet, sides, finish);
    else
        set_large_planes(facet, sides, finish);
    return true;
}
