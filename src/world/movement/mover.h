/* Takes one body at a time through what surrounds it.
 *
 * All views share it. It works in axes of its own, of which two are level and one is up: from the
 * side these are the world's x, z and -y. A slope is then a ramp, and a body never overlaps either.
 * Whatever it finds is a least or a greatest, so the order of the obstacles does not matter. */
#ifndef LUC_WORLD_MOVER_H
#define LUC_WORLD_MOVER_H

#include "world/movement/movement.h"

enum {
    LUC_X,
    LUC_Y,
    LUC_UP,
    LUC_AXES
};

/* A difference of height that stops nothing. It absorbs the rounding where slopes meet. */
#define LUC_SLACK (LUC_FIXED_ONE / 64)
/* A longer movement is cut into strides, so that it keeps to its line and searches little. */
#define LUC_STRIDE (LUC_FIXED_ONE / 2)

/* What setting up a search costs, in tests. */
#define LUC_SEARCH_EFFORT 8

/* A box in the mover's axes. */
typedef struct luc_extent {
    luc_fixed low[LUC_AXES], high[LUC_AXES];
} luc_extent;

/* A block or an entity. */
typedef struct luc_obstacle {
    luc_extent extent;
    luc_fixed drop;
    uint32_t entity; /* Its index, or 0 for a block. */
    luc_point cell;
    int32_t layer;
    uint8_t ramp, flags;
    bool crumbles, is_actor;
} luc_obstacle;

typedef struct luc_mover {
    const luc_world *world;
    bool is_side;
    bool has_failed; /* For want of memory, or past the limit of effort. */

    const luc_record *record;
    luc_extent body;
    uint32_t body_bits; /* Of the entities that stop it. */
    bool passes_one_ways;
    bool is_grounded; /* Then it climbs a `step`, and keeps to ground that falls by a `snap`. */
    luc_fixed step, snap;

    luc_extent reach; /* All that is in it is among the obstacles. */
    luc_obstacle *obstacles;
    size_t count, capacity;
    luc_obstacle first_obstacles[32];
} luc_mover;

static inline void luc_axes_from_vector(luc_fixed *axes, bool is_side, luc_vector vector)
{
    axes[LUC_X] = vector.x;
    axes[LUC_Y] = is_side ? 0 : vector.y;
    axes[LUC_UP] = is_side ? -vector.y : vector.z;
}

static inline luc_vector luc_vector_from_axes(bool is_side, const luc_fixed *axes)
{
    if (is_side)
        return (luc_vector){axes[LUC_X], -axes[LUC_UP], 0};
    return (luc_vector){axes[LUC_X], axes[LUC_Y], axes[LUC_UP]};
}

static inline luc_extent luc_extent_from_box(bool is_side, luc_box box)
{
    if (is_side)
        return (luc_extent){{box.low.x, 0, -box.high.y}, {box.high.x, LUC_FIXED_ONE, -box.low.y}};
    return (luc_extent){{box.low.x, box.low.y, box.low.z}, {box.high.x, box.high.y, box.high.z}};
}

static inline luc_box luc_box_from_extent(bool is_side, const luc_extent *extent)
{
    const luc_fixed *low = extent->low, *high = extent->high;
    if (is_side)
        return (luc_box){{low[LUC_X], -high[LUC_UP], 0},
                         {high[LUC_X], -low[LUC_UP], LUC_FIXED_ONE}};
    return (luc_box){{low[LUC_X], low[LUC_Y], low[LUC_UP]},
                     {high[LUC_X], high[LUC_Y], high[LUC_UP]}};
}

static inline luc_extent luc_record_extent(const luc_world *world, const luc_record *record)
{
    return luc_extent_from_box(world->info.view == LUC_VIEW_SIDE,
                               luc_record_box_at(world, record, record->state.position));
}

static inline void luc_extent_shift(luc_extent *extent, int axis, luc_fixed by)
{
    extent->low[axis] += by;
    extent->high[axis] += by;
}

/* Takes in the room that it would pass through. */
static inline void luc_extent_stretch(luc_extent *extent, int axis, luc_fixed by)
{
    extent->low[axis] += luc_min(by, 0);
    extent->high[axis] += luc_max(by, 0);
}

static inline luc_fixed luc_extent_middle(const luc_extent *extent, int axis)
{
    return extent->low[axis] + (extent->high[axis] - extent->low[axis]) / 2;
}

static inline bool luc_extents_overlap_along(const luc_extent *a, const luc_extent *b, int axis)
{
    return (a->low[axis] < b->high[axis]) & (b->low[axis] < a->high[axis]);
}

/* Whether they overlap when seen from above. */
static inline bool luc_extents_share_ground(const luc_extent *a, const luc_extent *b)
{
    return luc_extents_overlap_along(a, b, LUC_X) && luc_extents_overlap_along(a, b, LUC_Y);
}

/* How far one can go along an axis, in the direction of `way`, before it meets another. */
static inline luc_fixed luc_extent_gap(const luc_extent *from, const luc_extent *to, int axis,
                                       luc_fixed way)
{
    return way > 0 ? to->low[axis] - from->high[axis] : from->low[axis] - to->high[axis];
}

static inline int luc_ramp_axis(uint8_t ramp)
{
    return ramp == LUC_RAMP_EAST || ramp == LUC_RAMP_WEST ? LUC_X : LUC_Y;
}

/* 1 if a ramp rises along its axis, else -1. */
static inline int luc_ramp_way(uint8_t ramp)
{
    return ramp == LUC_RAMP_EAST || ramp == LUC_RAMP_SOUTH ? 1 : -1;
}

/* In surroundings.c */
luc_fixed luc_ramp_top(const luc_obstacle *ramp, const luc_extent *over);

/* The highest that an obstacle's top is under a footprint. */
static inline luc_fixed luc_obstacle_top(const luc_obstacle *obstacle, const luc_extent *over)
{
    return obstacle->ramp ? luc_ramp_top(obstacle, over) : obstacle->extent.high[LUC_UP];
}

void luc_mover_open(luc_mover *mover, const luc_world *world);
/* False if it has failed. */
bool luc_mover_close(luc_mover *mover, luc_error *err);
/* Starts on a body, as if it were at a position. */
void luc_mover_take(luc_mover *mover, const luc_record *record, luc_vector position);
/* As luc_world_exert. Past the limit the mover fails, and forgets the obstacles. */
bool luc_mover_exert(luc_mover *mover, size_t tests);
/* Forgets the obstacles. */
void luc_mover_forget(luc_mover *mover);
/* Where that body now is. */
luc_vector luc_mover_position(const luc_mover *mover);
/* Finds, in one search, the obstacles that a movement is likely to meet. */
void luc_mover_look(luc_mover *mover, const luc_fixed *by);
/* Makes sure that the obstacles in a region are known. True if it had to search again. */
bool luc_mover_cover(luc_mover *mover, const luc_extent *region);
/* What takes up some of a region, if anything does; one-way platforms take up nothing. It is good
 * until the next search. */
const luc_obstacle *luc_mover_find_in(luc_mover *mover, const luc_extent *region,
                                      bool counts_actors);
/* Whether `a` is to be chosen over `b`, all else being equal. */
bool luc_obstacle_precedes(const luc_mover *mover, const luc_obstacle *a, const luc_obstacle *b);

/* In sweep.c */
/* Takes the next stride off a movement. */
void luc_take_stride(luc_fixed *stride, luc_fixed *left, luc_fixed longest);
/* Moves it along a level axis, over ramps and steps. Returns how far it got. */
luc_fixed luc_mover_slide(luc_mover *mover, int axis, luc_fixed distance);
/* Moves it up or down. Returns how far it got. */
luc_fixed luc_mover_lift(luc_mover *mover, luc_fixed distance);
/* Makes a level movement, after luc_mover_look, if there is only flat floor to it. */
bool luc_mover_glide(luc_mover *mover, const luc_fixed *by);
/* The shift along `across`, of `most` at most, that would get it past what stops it going along
 * `axis` in the direction of `way`; or 0. */
luc_fixed luc_mover_find_way_round(luc_mover *mover, int axis, luc_fixed way, int across,
                                   luc_fixed most);

/* In footing.c */
typedef struct luc_footing {
    const luc_obstacle *ground; /* NULL in the air. */
    bool is_one_way;            /* All that it stands on is. */
    bool crumbles, is_near_ramp;
} luc_footing;
luc_footing luc_mover_footing(luc_mover *mover);
/* How far the ground under its middle is below its box, because of a slope. */
luc_fixed luc_mover_sink(luc_mover *mover);
/* Starts all that it stands on crumbling. */
void luc_mover_crumble(const luc_mover *mover, luc_world *world);

/* In unstick.c: takes it out of walls to the nearest free place. False if there is none near. */
bool luc_mover_unstick(luc_mover *mover);

/* In steering.c */
/* Whether gravity does nothing to it. */
bool luc_record_is_weightless(const luc_world *world, const luc_record *record);
/* Applies a tick's steering or friction to a velocity in the mover's axes. */
void luc_record_accelerate(const luc_world *world, const luc_record *record, luc_fixed *velocity,
                           bool is_grounded);
/* The same for an entity that nothing stops. Returns its movement in this tick. */
luc_vector luc_record_coast(const luc_world *world, luc_record *record);
/* Ends its tick: it is at `position`, and what it was asked to do is done. */
void luc_record_finish_move(luc_world *world, luc_record *record, luc_vector position);

/* In body.c: a tick of an actor or an item. */
void luc_body_update(luc_mover *mover, luc_world *world, luc_record *record);

/* In climbing.c. Only from the side. */
/* Takes hold of a ladder or lets go, and climbs. False if it holds nothing, and has not moved. */
bool luc_climber_update(luc_mover *mover, luc_world *world, luc_record *record,
                        luc_fixed *velocity);
/* Catches a ledge that its hands would pass in falling by `fall`. */
bool luc_climber_catch(luc_mover *mover, luc_record *record, luc_fixed fall);

/* In solids.c: a tick of all solids and platforms. */
void luc_solids_update(luc_mover *mover, luc_world *world);

/* For an entity that may have been an actor or an item until now. */
static inline void luc_record_lose_contacts(luc_record *record)
{
    record->state.contacts = 0;
    record->state.ground = record->motion.carrier = (luc_entity){0};
    record->motion.grip = LUC_GRIP_NONE;
    record->motion.sink = 0;
}

/* Steering of more than this, from the side, is a wish to go that way. */
#define LUC_FIRM_STEERING (LUC_FIXED_ONE / 2)

/* A fraction of a second in ticks, which is at least one. */
static inline int32_t luc_ticks_in(const luc_world *world, int32_t parts_of_second)
{
    return world->info.tick_rate_hz / parts_of_second + 1;
}

#endif
