/* How bodies move, for the world's other parts. docs/movement.md gives the rules. */
#ifndef LUC_WORLD_MOVEMENT_H
#define LUC_WORLD_MOVEMENT_H

#include "world/world.h"

/* Moves every entity by one tick. It fails for want of memory, or past the limit of effort. */
bool luc_movement_update(luc_world *world, luc_error *err);

/* Steers an entity for this tick, and turns it. The direction is on the grid, and its length, up
 * to 1, is the share of the entity's speed. */
void luc_record_steer(luc_world *world, luc_record *record, luc_vector direction_on_grid);

/* luc_floor_can_walk takes a slanting line by steps along x and then y, of up to this. */
#define LUC_SLANTING_STRIDE (LUC_FIXED_ONE / 4)

/* Whether a body could walk in a straight line from `from` to `x`, `y`, without jumping and without
 * dropping further than `most_drop` at once; and the height at which it would end. Only the map,
 * solids and platforms count. It uses the roster's `nearby`. Not from the side. */
bool luc_floor_can_walk(const luc_world *world, const luc_record *body, luc_vector from,
                        luc_fixed x, luc_fixed y, luc_fixed most_drop, luc_fixed *end_z);

#endif
