/* Steering and jumping. An entity's state says how fast and how high; docs/movement.md has the
 * rules. Each call takes effect in the next update. */
#ifndef LUCERO_MOVEMENT_H
#define LUCERO_MOVEMENT_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Steers it for one tick, as a stick would: x is to the right of the screen and y towards its
 * bottom, each from -1 to 1. From the side, y works ladders, ledges and one-way platforms. */
LUC_API void luc_entity_walk(luc_world *world, luc_entity entity, luc_fixed x, luc_fixed y);
/* Makes it jump to its full height, if it can now or within its jump buffer. */
LUC_API void luc_entity_jump(luc_world *world, luc_entity entity);
/* Tells it, each tick, whether its jump button is down. A press jumps, and a release cuts the jump
 * short. */
LUC_API void luc_entity_hold_jump(luc_world *world, luc_entity entity, bool is_held);

LUC_END_DECLS

#endif
