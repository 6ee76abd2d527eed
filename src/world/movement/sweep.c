/* Moves a body along one axis until something stops it.
 *
 * A level movement is cut wherever the body's footprint meets or leaves an obstacle's. Within a
 * piece the same things are under it and over it, so the piece's end decides for all of it, and
 * speed cannot change the outcome. What it overlaps already, such as an actor that it was spawned
 * on, does not stop it. */
#include "world/movement/mover.h"

void luc_take_stride(luc_fixed *stride, luc_fixed *left, luc_fixed longest)
{
    const luc_fixed most = luc_max(luc_max(luc_fixed_abs(left[LUC_X]), luc_fixed_abs(left[LUC_Y])),
                                   luc_fixed_abs(left[LUC_UP]));
    const int32_t strides = most <= longest ? 1 : (most - 1) / longest + 1;
    for (int axis = 0; axis < LUC_AXES; axis++) {
        stride[axis] = strides == 1 ? left[axis] : left[axis] / strides;
        left[axis] -= stride[axis];
    }
}

/* The length of the next piece. The step that meets or leaves an obstacle is a piece of 1. */
static luc_fixed measure_piece(const luc_mover *mover, int axis, luc_fixed way, luc_fixed longest)
{
    luc_fixed piece = longest;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_extent *other = &mover->obstacles[index].extent;
        if (!luc_extents_overlap_along(&mover->body, other, LUC_X + LUC_Y - axis))
            continue;
        const luc_fixed to_meet = luc_extent_gap(&mover->body, other, axis, way);
        const luc_fixed to_leave = -luc_extent_gap(&mover->body, other, axis, -way) - 1;
        if (to_leave >= 0)
            piece = luc_min(piece, to_meet >= 0 ? to_meet : to_leave);
    }
    return luc_max(piece, 1);
}

/* The room that there is over a footprint, for a body that comes to it from close by. */
typedef struct headroom {
    luc_fixed floor, ceiling;
    bool keeps_ground; /* What it stood on is still under it. */
} headroom;

static headroom measure_headroom(const luc_mover *mover, const luc_extent *to)
{
    const luc_extent *from = &mover->body;
    const luc_fixed feet = from->low[LUC_UP], head = from->high[LUC_UP];
    const luc_fixed step = mover->is_grounded ? mover->step : LUC_SLACK;
    headroom room = {INT32_MIN, INT32_MAX, false};
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        if (!luc_extents_share_ground(&obstacle->extent, to))
            continue;
        const luc_fixed top = luc_obstacle_top(obstacle, to), bottom = obstacle->extent.low[LUC_UP];
        const bool is_new = !luc_extents_share_ground(&obstacle->extent, from);
        bool is_under;
        if (is_new) {
            is_under = top <= feet + (obstacle->is_actor ? 0 : step) && bottom < head;
        } else {
            const luc_fixed old_top = luc_obstacle_top(obstacle, from);
            is_under = old_top <= feet;
            room.keeps_ground |= old_top == feet;
        }
        if (is_under)
            room.floor = luc_max(room.floor, top);
        else if (!(obstacle->flags & LUC_BLOCK_ONE_WAY) && (is_new || bottom >= head))
            room.ceiling = luc_min(room.ceiling, bottom); /* A wall is one that is too low. */
    }
    return room;
}

typedef enum outcome {
    MOVED,
    STOPPED,
    SAW_MORE
} outcome;

static outcome try_piece(luc_mover *mover, int axis, luc_fixed by)
{
    luc_extent to = mover->body;
    luc_extent_shift(&to, axis, by);
    const headroom room = measure_headroom(mover, &to);
    const luc_fixed feet = to.low[LUC_UP];
    const bool follows_ground =
        mover->is_grounded && (room.keeps_ground || room.floor >= feet - mover->snap);
    if (room.floor != feet && (room.floor > feet || follows_ground)) {
        luc_extent_shift(&to, LUC_UP, room.floor - feet);
        if (luc_mover_cover(mover, &to))
            return SAW_MORE;
    }
    if (to.high[LUC_UP] > room.ceiling || mover->has_failed)
        return STOPPED;
    mover->body = to;
    mover->is_grounded = follows_ground;
    return MOVED;
}

luc_fixed luc_mover_slide(luc_mover *mover, int axis, luc_fixed distance)
{
    const luc_fixed way = distance < 0 ? -1 : 1;
    luc_fixed left = distance * way, longest = left;
    while (left > 0 && longest > 0) {
        luc_extent region = mover->body;
        luc_extent_stretch(&region, axis, way * left);
        region.low[LUC_UP] -= mover->snap;
        luc_mover_cover(mover, &region);
        const luc_fixed piece = measure_piece(mover, axis, way, luc_min(left, longest));
        const outcome result = try_piece(mover, axis, way * piece);
        if (result == MOVED)
            left -= piece;
        else if (result == STOPPED) /* By a wall, or somewhere up a ramp by a ceiling. */
            longest = piece / 2;
    }
    return distance - way * left;
}

luc_fixed luc_mover_lift(luc_mover *mover, luc_fixed distance)
{
    luc_extent region = mover->body;
    luc_extent_stretch(&region, LUC_UP, distance);
    luc_mover_cover(mover, &region);
    const luc_fixed feet = mover->body.low[LUC_UP], head = mover->body.high[LUC_UP];
    luc_fixed allowed = mover->has_failed ? 0 : luc_fixed_abs(distance);
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        if (!luc_extents_share_ground(&obstacle->extent, &mover->body) ||
            (distance > 0 && (obstacle->flags & LUC_BLOCK_ONE_WAY)))
            continue;
        const luc_fixed gap = distance > 0 ? obstacle->extent.low[LUC_UP] - head
                                           : feet - luc_obstacle_top(obstacle, &mover->body);
        if (gap >= 0)
            allowed = luc_min(allowed, gap);
    }
    const luc_fixed moved = distance > 0 ? allowed : -allowed;
    luc_extent_shift(&mover->body, LUC_UP, moved);
    return moved;
}

bool luc_mover_glide(luc_mover *mover, const luc_fixed *by)
{
    luc_extent to = mover->body;
    luc_extent_shift(&to, LUC_X, by[LUC_X]);
    luc_extent_shift(&to, LUC_Y, by[LUC_Y]);
    const luc_fixed feet = to.low[LUC_UP];
    bool has_floor = false;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        const luc_extent *extent = &obstacle->extent;
        if (extent->low[LUC_UP] >= to.high[LUC_UP])
            continue;
        if (extent->high[LUC_UP] > feet || obstacle->ramp)
            return false;
        has_floor |= extent->high[LUC_UP] == feet && luc_extents_share_ground(extent, &to);
    }
    if (!has_floor || mover->has_failed)
        return false;
    mover->body = to;
    return true;
}

/* Whether the body could shift, and then go on as far as a hair. It is left where it was. */
static bool leads_round(luc_mover *mover, int axis, luc_fixed way, int across, luc_fixed shift)
{
    const luc_extent start = mover->body;
    const bool was_grounded = mover->is_grounded;
    const bool leads =
        luc_mover_slide(mover, across, shift) == shift &&
        (axis == LUC_UP ? luc_mover_lift(mover, way) : luc_mover_slide(mover, axis, way)) == way &&
        mover->is_grounded == was_grounded;
    mover->body = start;
    mover->is_grounded = was_grounded;
    return leads;
}

luc_fixed luc_mover_find_way_round(luc_mover *mover, int axis, luc_fixed way, int across,
                                   luc_fixed most)
{
    way = way < 0 ? -1 : 1;
    luc_extent ahead = mover->body;
    luc_extent_shift(&ahead, axis, way);
    luc_mover_cover(mover, &ahead);
    const luc_fixed passable = ahead.low[LUC_UP] + (mover->is_grounded ? mover->step : 0);
    luc_fixed forwards = 0, backwards = 0;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        const luc_extent *extent = &obstacle->extent;
        if ((obstacle->flags & LUC_BLOCK_ONE_WAY) || !luc_extents_share_ground(extent, &ahead) ||
            luc_extent_gap(&mover->body, extent, axis, way) != 0 ||
            extent->low[LUC_UP] >= ahead.high[LUC_UP] ||
            luc_obstacle_top(obstacle, &ahead) <= passable)
            continue;
        forwards = luc_max(forwards, extent->high[across] - ahead.low[across]);
        backwards = luc_max(backwards, ahead.high[across] - extent->low[across]);
    }
    const luc_fixed shift = forwards <= backwards ? forwards : -backwards;
    if (shift == 0 || luc_fixed_abs(shift) > most)
        return 0;
    return leads_round(mover, axis, way, across, shift) ? shift : 0;
}
