/* Places and directions in three dimensions.
 *
 * Triangles and models use glTF's axes: x is to the right, y is up, and z is towards a viewer who
 * sees a model from its front. A positive turn is anticlockwise, seen from the tip of its axis. */
#ifndef LUCERO_SPACE_H
#define LUCERO_SPACE_H

#include <lucero/base.h>

LUC_BEGIN_DECLS

typedef struct luc_vector {
    luc_fixed x, y, z;
} luc_vector;

/* Three numbers such as LUC_VECTOR(0, 1.5, -2), in an initialiser. */
#define LUC_VECTOR(x, y, z)                      \
    {                                            \
        LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z) \
    }

/* From `low` up to `high`, which is not part of it. */
typedef struct luc_box {
    luc_vector low, high;
} luc_box;

/* Where a thing's own axes point, as long as it is scaled, and where its origin lies. */
typedef struct luc_transform {
    luc_vector x_axis, y_axis, z_axis, origin;
} luc_transform;

/* Scales, turns about z, then x, then y, and moves. Results that do not fit are clamped. */
LUC_API luc_transform luc_transform_make(luc_vector position, luc_vector turn_degrees,
                                         luc_fixed scale);
/* Does `inner` and then `outer`. Wherever a transform is asked for, NULL changes nothing. */
LUC_API luc_transform luc_transform_combine(const luc_transform *outer, const luc_transform *inner);
/* Where a transform puts a point. */
LUC_API luc_vector luc_transform_apply(const luc_transform *transform, luc_vector point);

LUC_END_DECLS

#endif
