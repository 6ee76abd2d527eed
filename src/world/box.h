/* Arithmetic on a world's vectors and boxes. Within LUC_MAX_WORLD_COORDINATE, a sum or a difference
 * of two coordinates fits a luc_fixed. */
#ifndef LUC_WORLD_BOX_H
#define LUC_WORLD_BOX_H

#include <lucero/world.h>

#include "base/numbers.h"

/* Rounds towards 0, so that a movement is the same to the left as to the right. */
static inline luc_fixed luc_fixed_times(luc_fixed a, luc_fixed b)
{
    return (luc_fixed)((int64_t)a * b / LUC_FIXED_ONE);
}

static inline luc_fixed luc_fixed_abs(luc_fixed value)
{
    return value < 0 ? -value : value;
}

/* The cell that a coordinate is in. */
static inline int32_t luc_cell_of(luc_fixed coordinate)
{
    return coordinate >> 16;
}

static inline luc_vector luc_vector_add(luc_vector a, luc_vector b)
{
    return (luc_vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline luc_vector luc_vector_subtract(luc_vector a, luc_vector b)
{
    return (luc_vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline luc_vector luc_vector_scale(luc_vector vector, luc_fixed factor)
{
    return (luc_vector){luc_fixed_times(vector.x, factor), luc_fixed_times(vector.y, factor),
                        luc_fixed_times(vector.z, factor)};
}

static inline bool luc_vector_is_zero(luc_vector vector)
{
    return (vector.x | vector.y | vector.z) == 0;
}

static inline luc_vector luc_vector_clamp(luc_vector vector, luc_fixed most)
{
    return (luc_vector){luc_clamp(vector.x, -most, most), luc_clamp(vector.y, -most, most),
                        luc_clamp(vector.z, -most, most)};
}

static inline uint64_t luc_vector_square(luc_vector vector)
{
    return (uint64_t)((int64_t)vector.x * vector.x) + (uint64_t)((int64_t)vector.y * vector.y) +
           (uint64_t)((int64_t)vector.z * vector.z);
}

static inline luc_fixed luc_vector_length(luc_vector vector)
{
    return luc_clamp64(luc_square_root(luc_vector_square(vector)), 0, INT32_MAX);
}

static inline luc_box luc_box_move(luc_box box, luc_vector by)
{
    return (luc_box){luc_vector_add(box.low, by), luc_vector_add(box.high, by)};
}

static inline luc_box luc_box_grow(luc_box box, luc_fixed margin)
{
    const luc_vector by = {margin, margin, margin};
    return (luc_box){luc_vector_subtract(box.low, by), luc_vector_add(box.high, by)};
}

static inline luc_box luc_box_between(luc_vector a, luc_vector b)
{
    return (luc_box){{luc_min(a.x, b.x), luc_min(a.y, b.y), luc_min(a.z, b.z)},
                     {luc_max(a.x, b.x), luc_max(a.y, b.y), luc_max(a.z, b.z)}};
}

static inline luc_box luc_box_union(luc_box a, luc_box b)
{
    return (luc_box){
        {luc_min(a.low.x, b.low.x), luc_min(a.low.y, b.low.y), luc_min(a.low.z, b.low.z)},
        {luc_max(a.high.x, b.high.x), luc_max(a.high.y, b.high.y), luc_max(a.high.z, b.high.z)},
    };
}

/* Boxes that only meet at a face do not overlap. */
static inline bool luc_boxes_overlap(const luc_box *a, const luc_box *b)
{
    return (a->low.x < b->high.x) & (b->low.x < a->high.x) & (a->low.y < b->high.y) &
           (b->low.y < a->high.y) & (a->low.z < b->high.z) & (b->low.z < a->high.z);
}

/* Where a line first is inside a box. `share` of the way has 30 bits of fraction. */
typedef struct luc_crossing {
    int32_t share;
    luc_vector normal; /* Zero if the line starts inside. */
} luc_crossing;

#define LUC_WHOLE_WAY (1 << 30)

bool luc_box_cross(const luc_box *box, luc_vector from, luc_vector by, luc_crossing *crossing);

static inline luc_vector luc_vector_share(luc_vector vector, int32_t share)
{
    return (luc_vector){(luc_fixed)((int64_t)vector.x * share / LUC_WHOLE_WAY),
                        (luc_fixed)((int64_t)vector.y * share / LUC_WHOLE_WAY),
                        (luc_fixed)((int64_t)vector.z * share / LUC_WHOLE_WAY)};
}

#endif
