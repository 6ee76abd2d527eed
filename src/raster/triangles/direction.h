/* Vectors of any length, and the directions that they point in. Nothing here divides. */
#ifndef LUC_RASTER_TRIANGLES_DIRECTION_H
#define LUC_RASTER_TRIANGLES_DIRECTION_H

#include <lucero/space.h>

#include "base/numbers.h"

enum {
    LUC_DIRECTION_BITS = 30,
    /* Steps of Newton's method: for one part in 4000, and for every bit. */
    LUC_ROUGHLY = 2,
    LUC_EXACTLY = 4
};

typedef struct luc_wide_vector {
    int64_t x, y, z;
} luc_wide_vector;

LUC_INLINE luc_wide_vector luc_wide_from(luc_vector vector)
{
    return (luc_wide_vector){vector.x, vector.y, vector.z};
}

LUC_INLINE luc_wide_vector luc_vector_between(luc_vector from, luc_vector to)
{
    return (luc_wide_vector){(int64_t)to.x - from.x, (int64_t)to.y - from.y,
                             (int64_t)to.z - from.z};
}

LUC_INLINE bool luc_vector_is_zero(luc_vector vector)
{
    return (vector.x | vector.y | vector.z) == 0;
}

/* In these two, one of the vectors has no part over 2^30. */

LUC_INLINE int64_t luc_dot(luc_vector a, luc_vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

LUC_INLINE luc_wide_vector luc_cross(luc_vector a, luc_vector b)
{
    return (luc_wide_vector){(int64_t)a.y * b.z - (int64_t)a.z * b.y,
                             (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                             (int64_t)a.x * b.y - (int64_t)a.y * b.x};
}

/* For vectors whose product is known to fit. */
LUC_INLINE int64_t luc_wide_dot(luc_vector a, luc_wide_vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* Shifts right, to the nearest. */
LUC_INLINE int64_t luc_shift_rounding(int64_t number, int32_t bits)
{
    return (number + (INT64_C(1) << bits >> 1)) >> bits;
}

LUC_INLINE int32_t luc_bit_length(uint64_t number)
{
    return number ? 64 - __builtin_clzll(number) : 0;
}

/* The bits that the largest part needs, without its sign. */
LUC_INLINE int32_t luc_vector_bits(luc_wide_vector vector)
{
    return luc_bit_length((uint64_t)(luc_max64(vector.x, -vector.x) |
                                     luc_max64(vector.y, -vector.y) |
                                     luc_max64(vector.z, -vector.z)));
}

/* Halves a vector so many times, or if that is negative doubles it. The result must fit. */
LUC_INLINE luc_vector luc_narrow(luc_wide_vector vector, int32_t halvings)
{
    if (halvings >= 0)
        return (luc_vector){(int32_t)(vector.x >> halvings), (int32_t)(vector.y >> halvings),
                            (int32_t)(vector.z >> halvings)};
    return (luc_vector){(int32_t)((uint32_t)vector.x << -halvings),
                        (int32_t)((uint32_t)vector.y << -halvings),
                        (int32_t)((uint32_t)vector.z << -halvings)};
}

/* A vector made 2^LUC_DIRECTION_BITS long. Zero stays zero. */
luc_vector luc_direction_of(luc_wide_vector vector, int32_t steps);

/* The same, one long. */
LUC_INLINE luc_vector luc_normal_along(luc_wide_vector vector, int32_t steps)
{
    return luc_narrow(luc_wide_from(luc_direction_of(vector, steps)), LUC_DIRECTION_BITS - 16);
}

/* The side from which three points are seen anticlockwise, as a normal; zero if they have none. */
luc_vector luc_normal_of(luc_vector a, luc_vector b, luc_vector c);

#endif
