/* From a model's points to the screen.
 *
 * A point is first *viewed*: x is to the right, y is down and z is ahead, in 64 bits, which no
 * input can overflow. The axes are scaled so that the guard, a square two to four times as wide as
 * the pass's area, is where neither x nor y is larger than the point's reach. Only what leaves the
 * guard is clipped. */
#ifndef LUC_RASTER_TRIANGLES_LENS_H
#define LUC_RASTER_TRIANGLES_LENS_H

#include "raster/triangles/direction.h"
#include "raster/triangles/fill.h"
#include "raster/triangles/reciprocal.h"

enum {
    LUC_ROW_BITS = 28,
    LUC_VIEW_BITS = 26,
    LUC_FOG_GAIN_BITS = 24
};

/* The planes that a point is beyond. */
enum {
    LUC_TOO_NEAR = 1 << 0,
    LUC_TOO_FAR = 1 << 1,
    LUC_LEFT_OF_GUARD = 1 << 2,
    LUC_RIGHT_OF_GUARD = 1 << 3,
    LUC_ABOVE_GUARD = 1 << 4,
    LUC_BELOW_GUARD = 1 << 5,
    LUC_NEEDS_CLIPPING = (1 << 6) - 1,
    LUC_LEFT_OF_AREA = 1 << 6,
    LUC_RIGHT_OF_AREA = 1 << 7,
    LUC_ABOVE_AREA = 1 << 8,
    LUC_BELOW_AREA = 1 << 9
};

/* In subpixels. */
typedef struct luc_edges {
    int32_t left, top, right, bottom;
} luc_edges;

typedef struct luc_lens {
    luc_vector position;
    luc_vector right, down, ahead; /* Directions. */
    luc_vector rows[3];            /* Those, scaled, with LUC_ROW_BITS. */
    int32_t ahead_scale;           /* The length of the last row. */
    int64_t near_z, far_z;
    luc_edges area;
    luc_point centre;   /* In subpixels. */
    int32_t guard_bits; /* The guard is 2 to this many subpixels from the centre. */
    bool is_parallel;
    int32_t near_exponent; /* In perspective. */
    struct {
        int64_t reach, target_z;
        int32_t screen_shift, depth_shift;
    } parallel;
    struct {
        int64_t start_z, limit_z;
        int32_t shift, gain; /* With no fog, the gain is 0. */
    } fog;
} luc_lens;

/* A lens and a transform in one. Moving a model changes only `offset`, and exactly, so copies that
 * are not turned or scaled meet without cracks. */
typedef struct luc_placing {
    luc_vector rows[3];
    luc_wide_vector offset;
    int32_t shift;
} luc_placing;

/* A point on the screen. If it needs clipping, only `beyond` is set. */
typedef struct luc_spot {
    int32_t x, y;
    uint32_t closeness; /* Larger when nearer, and linear on the screen, with either camera. */
    int16_t fog;
    uint16_t beyond;
} luc_spot;

static inline luc_rect luc_pass_area(const luc_pass_desc *desc, luc_size canvas)
{
    const luc_rect area = desc->area;
    return area.x || area.y || area.width || area.height
               ? area
               : (luc_rect){0, 0, canvas.width, canvas.height};
}

/* `area` is the pass's, with its default filled in, and not empty. */
bool luc_lens_make(luc_lens *lens, const luc_pass_desc *desc, luc_rect area, luc_error *err);
luc_placing luc_placing_make(const luc_lens *lens, const luc_transform *transform);
/* How far in front of the camera something of this closeness is. */
luc_fixed luc_lens_distance(const luc_lens *lens, uint32_t closeness);

typedef enum luc_showing {
    LUC_SHOWS_NOTHING,
    LUC_MAY_SHOW,
    LUC_SHOWS_ALL /* No point in it is beyond any plane. */
} luc_showing;

/* Judges the points from a box's low corner to its high one, both included. */
luc_showing luc_lens_judge_box(const luc_lens *lens, const luc_placing *placing, luc_box box);

LUC_INLINE luc_wide_vector luc_view_point(const luc_placing *placing, luc_vector point)
{
    return (luc_wide_vector){
        (luc_dot(placing->rows[0], point) + placing->offset.x) >> placing->shift,
        (luc_dot(placing->rows[1], point) + placing->offset.y) >> placing->shift,
        (luc_dot(placing->rows[2], point) + placing->offset.z) >> placing->shift};
}

LUC_INLINE int64_t luc_lens_reach(const luc_lens *lens, int64_t z)
{
    return lens->is_parallel ? lens->parallel.reach : z;
}

LUC_INLINE bool luc_lens_holds(const luc_lens *lens, luc_wide_vector viewed)
{
    const uint64_t reach = (uint64_t)luc_lens_reach(lens, viewed.z);
    return viewed.z >= lens->near_z && viewed.z <= lens->far_z &&
           (uint64_t)viewed.x + reach <= 2 * reach && (uint64_t)viewed.y + reach <= 2 * reach;
}

/* The planes beyond which a point lies that the lens does not hold. */
uint16_t luc_lens_planes_passed(const luc_lens *lens, luc_wide_vector viewed);

LUC_INLINE uint16_t luc_edges_passed(luc_edges edges, int32_t x, int32_t y)
{
    if (x >= edges.left && x <= edges.right && y >= edges.top && y <= edges.bottom)
        return 0;
    return (uint16_t)((x < edges.left) * LUC_LEFT_OF_AREA | (x > edges.right) * LUC_RIGHT_OF_AREA |
                      (y < edges.top) * LUC_ABOVE_AREA | (y > edges.bottom) * LUC_BELOW_AREA);
}

/* `part` is no larger than z, which has `zeros` leading zeros and the reciprocal `inverse`. */
LUC_INLINE int32_t luc_lens_shrink(const luc_lens *lens, int64_t part, int32_t zeros,
                                   int32_t inverse)
{
    const int32_t top = (int32_t)((uint64_t)part << (zeros - 1) >> 32);
    const int32_t halves = (int32_t)((int64_t)top * inverse >> 32) >> (21 - lens->guard_bits);
    return (halves + 1) >> 1;
}

/* Projects a point that the lens holds. `beyond` is left 0. */
LUC_INLINE luc_spot luc_lens_project(const luc_lens *lens, luc_wide_vector viewed)
{
    luc_spot spot = {lens->centre.x, lens->centre.y, 0, 0, 0};
    if (lens->is_parallel) {
        spot.x += (int32_t)luc_shift_rounding(viewed.x, lens->parallel.screen_shift);
        spot.y += (int32_t)luc_shift_rounding(viewed.y, lens->parallel.screen_shift);
        spot.closeness = (UINT32_C(1) << 31) + (uint32_t)((lens->parallel.target_z - viewed.z) >>
                                                          lens->parallel.depth_shift);
    } else {
        const luc_scaled z = luc_scaled_from_wide((uint64_t)viewed.z);
        const int32_t inverse = luc_scaled_reciprocal(z);
        spot.x += luc_lens_shrink(lens, viewed.x, 63 - z.exponent, inverse);
        spot.y += luc_lens_shrink(lens, viewed.y, 63 - z.exponent, inverse);
        spot.closeness = (uint32_t)inverse << 7 >> (z.exponent - lens->near_exponent);
    }
    if (lens->fog.gain) {
        const int64_t into = luc_min64(luc_max64(viewed.z - lens->fog.start_z, -lens->fog.limit_z),
                                       lens->fog.limit_z);
        spot.fog = (int16_t)luc_shift_rounding(
            (int64_t)(int32_t)(into >> lens->fog.shift) * lens->fog.gain, LUC_FOG_GAIN_BITS);
    }
    return spot;
}

#endif
