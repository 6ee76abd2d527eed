/* What a walk is to end at. */
#ifndef LUC_WORLD_GOAL_H
#define LUC_WORLD_GOAL_H

#include "world/world.h"

/* The feet are to come within `distance` of `box`. */
typedef struct luc_goal {
    luc_box box; /* For a place, just that point. */
    luc_fixed distance;
    bool is_place;
} luc_goal;

static inline luc_goal luc_goal_of_place(luc_vector place)
{
    return (luc_goal){.box = {place, place}, .is_place = true};
}

/* The point of the box that is nearest along the ground, at the height of `from`. */
static inline luc_vector luc_goal_nearest(const luc_goal *goal, luc_vector from)
{
    return (luc_vector){luc_clamp(from.x, goal->box.low.x, goal->box.high.x),
                        luc_clamp(from.y, goal->box.low.y, goal->box.high.y), from.z};
}

/* The square of the distance to that point. */
static inline uint64_t luc_goal_square(const luc_goal *goal, luc_vector from)
{
    return luc_vector_square(luc_vector_subtract(luc_goal_nearest(goal, from), from));
}

/* Where a straight walk at the goal would end. */
static inline luc_vector luc_goal_end(const luc_goal *goal, luc_vector from)
{
    const luc_vector nearest = luc_goal_nearest(goal, from);
    if (goal->distance <= 0)
        return nearest;
    const luc_vector back = luc_vector_subtract(from, nearest);
    const luc_fixed gap = luc_vector_length(back);
    if (gap <= goal->distance)
        return from;
    const int32_t share = (int32_t)((int64_t)goal->distance * LUC_WHOLE_WAY / gap);
    return luc_vector_add(nearest, luc_vector_share(back, share));
}

/* Whether a body is at the goal's height, no more than `leeway` over it, or flying over it. */
static inline bool luc_goal_is_level(const luc_goal *goal, const luc_record *body, luc_fixed z,
                                     luc_fixed leeway)
{
    return goal->box.low.z < z + luc_max(body->state.height, 1) &&
           (z <= goal->box.high.z + leeway || body->state.gravity == 0);
}

#endif
