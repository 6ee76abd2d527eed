/* What a body stands on. */
#include "world/movement/mover.h"
#include "world/terrain/crumbling.h"

static inline bool holds_up(const luc_obstacle *obstacle, const luc_extent *body)
{
    return luc_obstacle_top(obstacle, body) == body->low[LUC_UP] &&
           luc_extents_share_ground(&obstacle->extent, body);
}

/* The least footprint, at the body's middle. */
static luc_extent middle_of(const luc_extent *body)
{
    const luc_fixed x = luc_extent_middle(body, LUC_X), y = luc_extent_middle(body, LUC_Y);
    return (luc_extent){{x, y, body->low[LUC_UP]}, {x + 1, y + 1, body->high[LUC_UP]}};
}

/* A body on two things belongs to the one under its middle, and to a solid before the map. An actor
 * is its last choice. */
static bool is_better_ground(const luc_mover *mover, const luc_obstacle *a, const luc_obstacle *b)
{
    if (a->is_actor != b->is_actor)
        return b->is_actor;
    const uint32_t last = mover->record->motion.carrier.index;
    if (a->is_actor && (a->entity == last || b->entity == last))
        return a->entity == last;
    const luc_extent middle = middle_of(&mover->body);
    const bool is_under_middle = luc_extents_share_ground(&a->extent, &middle);
    if (is_under_middle != luc_extents_share_ground(&b->extent, &middle))
        return is_under_middle;
    if (!a->entity != !b->entity)
        return a->entity != 0;
    return luc_obstacle_precedes(mover, a, b);
}

luc_footing luc_mover_footing(luc_mover *mover)
{
    luc_mover_cover(mover, &mover->body);
    luc_footing footing = {.is_one_way = true};
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        footing.is_near_ramp |= obstacle->ramp != LUC_RAMP_NONE;
        if (!holds_up(obstacle, &mover->body))
            continue;
        footing.is_one_way &= (obstacle->flags & LUC_BLOCK_ONE_WAY) != 0;
        footing.crumbles |= obstacle->crumbles;
        if (!footing.ground || is_better_ground(mover, obstacle, footing.ground))
            footing.ground = obstacle;
    }
    return footing;
}

luc_fixed luc_mover_sink(luc_mover *mover)
{
    const luc_extent *body = &mover->body;
    const luc_extent middle = middle_of(body);
    const luc_fixed feet = body->low[LUC_UP];
    luc_fixed ground = INT32_MIN, most = 0;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        const luc_extent *extent = &obstacle->extent;
        if (!luc_extents_share_ground(extent, obstacle->ramp ? body : &middle))
            continue;
        const luc_fixed top = luc_obstacle_top(obstacle, &middle);
        const luc_fixed highest = luc_obstacle_top(obstacle, body);
        if (highest > feet)
            continue;
        if (luc_extents_share_ground(extent, &middle) || highest == feet)
            ground = luc_max(ground, top);
        if (obstacle->ramp && highest >= feet - obstacle->drop) {
            const int axis = luc_ramp_axis(obstacle->ramp);
            const int64_t half = (body->high[axis] - body->low[axis]) / 2 + 1;
            const luc_fixed length = luc_max(extent->high[axis] - extent->low[axis], 1);
            most = luc_max(most, luc_clamp64(half * obstacle->drop / length, 0, LUC_FIXED_ONE));
        }
    }
    return ground == INT32_MIN ? 0 : luc_min(feet - ground, most);
}

void luc_mover_crumble(const luc_mover *mover, luc_world *world)
{
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        if (obstacle->crumbles && holds_up(obstacle, &mover->body))
            luc_world_crumble(world, obstacle->layer, obstacle->cell);
    }
}
