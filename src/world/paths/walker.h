/* The ground as one body finds it: where it can walk, and at what cost.
 *
 * Paths run between spots, one to a cell and a surface. A spot is in the middle of its cell; for a
 * body that needs an even number of cells it is on the corner, so that it fits a gap of that many.
 * Flat ground is judged here, and all the rest by the mover's own luc_floor_can_walk. */
#ifndef LUC_WORLD_WALKER_H
#define LUC_WORLD_WALKER_H

#include "world/world.h"

/* Heights that differ by less than this are the same surface. */
#define LUC_SAME_HEIGHT (LUC_FIXED_ONE / 32)

enum {
    LUC_MOST_WALKER_CELLS = 8,
    LUC_DIAGONAL = 92682 /* The root of 2 in fixed point, rounded up. */
};

/* It is made afresh for each spell of work, and counts that work. */
typedef struct luc_walker {
    const luc_world *world;
    const luc_record *body;
    luc_point span;       /* The cells that it needs. */
    luc_point inset;      /* From a cell's corner to its spot, in fixed point. */
    const luc_box *crowd; /* Where its feet must not go, because actors stand there. */
    size_t crowd_count;
    uint32_t work;
    uint32_t look_work, walk_work; /* Of looking at the ground round it, and of asking the mover. */
} luc_walker;

luc_walker luc_walker_of(const luc_world *world, const luc_record *body);

static inline luc_vector luc_walker_spot(const luc_walker *walker, luc_point cell, luc_fixed z)
{
    return (luc_vector){cell.x * LUC_FIXED_ONE + walker->inset.x,
                        cell.y * LUC_FIXED_ONE + walker->inset.y, z};
}

/* The cell whose spot is nearest. */
static inline luc_point luc_walker_cell(const luc_walker *walker, luc_vector position)
{
    return (luc_point){luc_cell_of(position.x + LUC_FIXED_ONE / 2 - walker->inset.x),
                       luc_cell_of(position.y + LUC_FIXED_ONE / 2 - walker->inset.y)};
}

/* How far a body's feet may be from a surface's height, and still be on it. */
luc_fixed luc_walker_leeway(const luc_walker *walker);
/* Of the ground at a spot. */
luc_fixed luc_walker_cost(const luc_walker *walker, luc_point cell, luc_fixed z);
/* Brings a position down to the surface under it, or up out of what it is buried in. */
luc_vector luc_walker_land(const luc_walker *walker, luc_vector position);
/* Whether the middle of the feet has ground under it, so that the body is not teetering. */
bool luc_walker_is_firm(const luc_walker *walker, luc_vector position);
/* False if the body cannot stand at a cell's spot, on the map or on a solid near that height. */
bool luc_walker_may_stand(const luc_walker *walker, luc_point cell, luc_fixed z);
/* Whether it can walk a short straight line. It sets the z of `to`. */
bool luc_walker_can_go(luc_walker *walker, luc_vector from, luc_vector *to, luc_fixed most_drop);
/* The same with no drop, no corner of a pit cut, and firm ground at the end. */
bool luc_walker_can_end_at(luc_walker *walker, luc_vector from, luc_vector *to);

typedef struct luc_way {
    luc_point cell;
    luc_fixed z, cost;
    bool is_diagonal;
} luc_way;

/* Lists the spots that it can walk to from one. */
size_t luc_walker_ways(luc_walker *walker, luc_point cell, luc_fixed z, luc_way ways[8]);

/* A straight line of any length, which is tried a cell at a time. */
typedef struct luc_stretch {
    luc_vector from, by, at;
    luc_point cell;
    luc_fixed length;
    int32_t share; /* Of the way, that has been tried. */
    uint64_t cost;
} luc_stretch;

luc_stretch luc_stretch_start(const luc_walker *walker, luc_vector from, luc_vector to);
/* Fails where the body would be stopped, would drop, or would have to skirt a pit. */
bool luc_stretch_advance(luc_stretch *stretch, luc_walker *walker);

#endif
