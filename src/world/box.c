#include "world/box.h"

/* The shares of the way between which a line is inside the slabs that it has been cut by. */
typedef struct passage {
    int64_t enter, leave;
    luc_vector normal;
} passage;

static bool cut(passage *inside, int64_t to_low, int64_t to_high, luc_fixed by, luc_vector axis)
{
    if (by == 0)
        return to_low <= 0 && to_high > 0;
    /* Rounded up, so that luc_vector_share, which rounds down, gives the face itself. */
    const int64_t enter =
        luc_ceil_div((by > 0 ? to_low : -to_high) * LUC_WHOLE_WAY, luc_fixed_abs(by));
    const int64_t leave = (by > 0 ? to_high : to_low) * LUC_WHOLE_WAY / by;
    if (enter > inside->enter) {
        inside->enter = enter;
        inside->normal = by > 0 ? luc_vector_subtract((luc_vector){0}, axis) : axis;
    }
    inside->leave = luc_min64(inside->leave, leave);
    return inside->enter < inside->leave && leave > 0;
}

bool luc_box_cross(const luc_box *box, luc_vector from, luc_vector by, luc_crossing *crossing)
{
    passage inside = {.enter = -1, .leave = LUC_WHOLE_WAY};
    if (!cut(&inside, (int64_t)box->low.x - from.x, (int64_t)box->high.x - from.x, by.x,
             (luc_vector){.x = LUC_FIXED_ONE}) ||
        !cut(&inside, (int64_t)box->low.y - from.y, (int64_t)box->high.y - from.y, by.y,
             (luc_vector){.y = LUC_FIXED_ONE}) ||
        !cut(&inside, (int64_t)box->low.z - from.z, (int64_t)box->high.z - from.z, by.z,
             (luc_vector){.z = LUC_FIXED_ONE}))
        return false;
    *crossing = (luc_crossing){(int32_t)luc_max64(inside.enter, 0), inside.normal};
    return true;
}
