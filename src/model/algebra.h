/* The arithmetic of bones. It uses only the operations that IEEE 754 defines to the bit, so a pose
 * is the same on every CPU. */
#ifndef LUC_MODEL_ALGEBRA_H
#define LUC_MODEL_ALGEBRA_H

#include <float.h>
#include <math.h>

#include <lucero/space.h>

#include "base/numbers.h"

#if FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "Models need doubles without excess precision: on x86, use -msse2 -mfpmath=sse"
#endif
#ifdef __FAST_MATH__
#error "Models need IEEE arithmetic: do not use -ffast-math or -Ofast"
#endif

#define LUC_HALF_TURN 3.14159265358979323846

typedef struct luc_triple {
    double x, y, z;
} luc_triple;

/* A quaternion, one long. */
typedef struct luc_turn {
    luc_triple along;
    double w;
} luc_turn;

#define LUC_NO_TURN ((luc_turn){{0, 0, 0}, 1})

/* As luc_transform. */
typedef struct luc_matrix {
    luc_triple x_axis, y_axis, z_axis, origin;
} luc_matrix;

/* NaN comes out as `low`. */
static inline double luc_within(double value, double low, double high)
{
    if (value > low)
        return value < high ? value : high;
    return low;
}

static inline double luc_larger(double a, double b)
{
    return a > b ? a : b;
}

/* The nearest integer that fits. */
static inline int32_t luc_nearest(double value)
{
    const double fitting = luc_within(value, -INT32_MAX, INT32_MAX);
    return (int32_t)(fitting < 0 ? fitting - 0.5 : fitting + 0.5);
}

static inline double luc_radians(luc_fixed degrees)
{
    return degrees * (LUC_HALF_TURN / 180 / LUC_FIXED_ONE);
}

static inline luc_triple luc_add(luc_triple a, luc_triple b)
{
    return (luc_triple){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline luc_triple luc_subtract(luc_triple a, luc_triple b)
{
    return (luc_triple){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline luc_triple luc_times(luc_triple a, double factor)
{
    return (luc_triple){a.x * factor, a.y * factor, a.z * factor};
}

/* a + b * factor. */
static inline luc_triple luc_add_times(luc_triple a, luc_triple b, double factor)
{
    return luc_add(a, luc_times(b, factor));
}

static inline double luc_dot(luc_triple a, luc_triple b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline luc_triple luc_cross(luc_triple a, luc_triple b)
{
    return (luc_triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double luc_length(luc_triple a)
{
    return sqrt(luc_dot(a, a));
}

/* The part of `a` at right angles to `unit`. */
static inline luc_triple luc_across(luc_triple a, luc_triple unit)
{
    return luc_add_times(a, unit, -luc_dot(a, unit));
}

static inline luc_triple luc_triple_from_floats(const float numbers[3])
{
    return (luc_triple){(double)numbers[0], (double)numbers[1], (double)numbers[2]};
}

static inline luc_triple luc_triple_from_vector(luc_vector a)
{
    return luc_times((luc_triple){a.x, a.y, a.z}, 1.0 / LUC_FIXED_ONE);
}

static inline luc_vector luc_triple_to_vector(luc_triple a)
{
    a = luc_times(a, LUC_FIXED_ONE);
    return (luc_vector){luc_nearest(a.x), luc_nearest(a.y), luc_nearest(a.z)};
}

/* `a` made one long, or `otherwise` if it is no longer than `least`. */
luc_triple luc_unit_or(luc_triple a, double least, luc_triple otherwise);
/* The direction at right angles to `unit` that is nearest to `hint`, or any if they are in line. */
luc_triple luc_side_of(luc_triple unit, luc_triple hint);

/* From -pi to pi, as atan2. */
double luc_angle(double sine, double cosine);
/* The angle about a unit axis from one direction to another, seen along that axis. */
double luc_angle_about(luc_triple axis, luc_triple from, luc_triple to);

/* A turn from a quaternion of any length. Zeros are no turn. */
luc_turn luc_turn_normalized(luc_turn turn);
luc_turn luc_turn_from_floats(const float numbers[4]);
/* About a unit axis, by up to a whole turn either way. */
luc_turn luc_turn_about(luc_triple axis, double radians);
/* The least turn from one unit direction to another. */
luc_turn luc_turn_between(luc_triple from, luc_triple to);
/* Goes a share of the shorter way from one to the other, at an even rate. */
luc_turn luc_turn_slerp(luc_turn from, luc_turn to, double share);

/* Does `inner` and then `outer`. */
static inline luc_turn luc_turn_combine(luc_turn outer, luc_turn inner)
{
    const luc_triple sum = luc_add_times(luc_times(inner.along, outer.w), outer.along, inner.w);
    return (luc_turn){luc_add(sum, luc_cross(outer.along, inner.along)),
                      outer.w * inner.w - luc_dot(outer.along, inner.along)};
}

static inline luc_turn luc_turn_inverse(luc_turn turn)
{
    return (luc_turn){luc_times(turn.along, -1), turn.w};
}

static inline luc_triple luc_turn_apply(luc_turn turn, luc_triple a)
{
    const luc_triple twice = luc_times(luc_cross(turn.along, a), 2);
    return luc_add(luc_add_times(a, twice, turn.w), luc_cross(turn.along, twice));
}

/* Where a matrix takes a direction. */
static inline luc_triple luc_matrix_direct(const luc_matrix *matrix, luc_triple a)
{
    const luc_triple flat = luc_add_times(luc_times(matrix->x_axis, a.x), matrix->y_axis, a.y);
    return luc_add_times(flat, matrix->z_axis, a.z);
}

/* Where it takes a point. */
static inline luc_triple luc_matrix_apply(const luc_matrix *matrix, luc_triple a)
{
    return luc_add(luc_matrix_direct(matrix, a), matrix->origin);
}

static inline bool luc_matrix_mirrors(const luc_matrix *matrix)
{
    return luc_dot(luc_cross(matrix->x_axis, matrix->y_axis), matrix->z_axis) < 0;
}

/* Scales and then moves. */
luc_matrix luc_matrix_scaling(double scale, luc_triple origin);
/* Scales, turns and moves. */
luc_matrix luc_matrix_make(luc_triple position, luc_turn turn, luc_triple scale);
/* Does `inner` and then `outer`. */
luc_matrix luc_matrix_combine(const luc_matrix *outer, const luc_matrix *inner);
/* The same with axes that are one long and at right angles. It still mirrors if it did. */
luc_matrix luc_matrix_rigid(const luc_matrix *matrix);
/* An axis of turning within a rigid matrix as it is seen from outside, and the other way round. In
 * a mirror it points backwards, so that the turn keeps its angle. */
luc_triple luc_axis_outside(const luc_matrix *rigid, luc_triple axis);
luc_triple luc_axis_inside(const luc_matrix *rigid, luc_triple axis);

luc_matrix luc_matrix_from_transform(const luc_transform *transform);
luc_transform luc_matrix_to_transform(const luc_matrix *matrix);

/* The room that some points take. */
typedef struct luc_extent3 {
    luc_triple low, high;
} luc_extent3;

#define LUC_NO_POINTS ((luc_extent3){{DBL_MAX, DBL_MAX, DBL_MAX}, {-DBL_MAX, -DBL_MAX, -DBL_MAX}})

void luc_extent3_add(luc_extent3 *extent, luc_triple point);
/* The longest side, which is 0 if there are no points. */
double luc_extent3_size(const luc_extent3 *extent);

#endif
