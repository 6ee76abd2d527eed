/* Tries a walk without taking it, for those who plan paths. */
#include "world/movement/movement.h"
#include "world/movement/mover.h"

/* Puts it on the ground that a point at its feet would be on. */
static bool stand_up(luc_mover *mover)
{
    const luc_fixed width = mover->body.high[LUC_X] - mover->body.low[LUC_X];
    const luc_fixed depth = mover->body.high[LUC_Y] - mover->body.low[LUC_Y];
    const luc_fixed span = luc_min(luc_max(width, depth), LUC_FIXED_ONE);
    const luc_fixed feet = mover->body.low[LUC_UP];
    for (const luc_obstacle *wall; (wall = luc_mover_find_in(mover, &mover->body, false));) {
        const luc_fixed top = luc_obstacle_top(wall, &mover->body);
        const luc_fixed slope = wall->ramp ? luc_fixed_times(wall->drop, span) : 0;
        if (top - feet > mover->step + slope)
            return false;
        luc_extent_shift(&mover->body, LUC_UP, top - mover->body.low[LUC_UP]);
    }
    return true;
}

bool luc_floor_can_walk(const luc_world *world, const luc_record *body, luc_vector from,
                        luc_fixed x, luc_fixed y, luc_fixed most_drop, luc_fixed *end_z)
{
    luc_mover mover;
    luc_mover_open(&mover, world);
    luc_mover_take(&mover, body, from);
    mover.body_bits = LUC_WALL_BODIES;
    mover.is_grounded = true;
    mover.snap = luc_max(mover.step, luc_min(most_drop, LUC_ENDLESS) + LUC_SLACK);
    const bool flies = body->state.gravity == 0;
    if (flies)
        mover.snap = 0;

    luc_fixed left[] = {x - from.x, y - from.y, 0}, stride[LUC_AXES];
    const luc_fixed longest = left[LUC_X] && left[LUC_Y] ? LUC_SLANTING_STRIDE : 2 * LUC_STRIDE;
    luc_take_stride(stride, left, longest);
    luc_mover_look(&mover, stride);
    bool can_walk = stand_up(&mover);
    while (can_walk) {
        for (int axis = LUC_X; can_walk && axis <= LUC_Y; axis++)
            can_walk = luc_mover_slide(&mover, axis, stride[axis]) == stride[axis] &&
                       (mover.is_grounded || flies);
        if (!left[LUC_X] && !left[LUC_Y])
            break;
        luc_take_stride(stride, left, longest);
        luc_mover_look(&mover, stride);
    }
    if (can_walk && !flies)
        can_walk = luc_mover_lift(&mover, -mover.snap - 1) >= -mover.snap;
    if (end_z)
        *end_z = mover.body.low[LUC_UP];
    return luc_mover_close(&mover, NULL) && can_walk;
}
