/* What emitters and speakers share: a place that may follow an entity, and a list in order of id.
 */
#ifndef LUC_WORLD_ANCHOR_H
#define LUC_WORLD_ANCHOR_H

#include <lucero/effects.h>

/* Within the world's reach. Once its entity is gone, it is meaningless. */
luc_vector luc_anchor_position(const luc_world *world, luc_anchor anchor);
/* Whether it had an entity, which is out of play. */
bool luc_anchor_is_lost(const luc_world *world, luc_anchor anchor);
/* Fails for a stale entity. One that has yet to hear `remove` will do. */
bool luc_anchor_check(const luc_world *world, luc_anchor anchor, luc_error *err);

/* So far up: along z, or from the side towards the top of the screen. */
luc_vector luc_upwards(const luc_world *world, luc_fixed length);

/* The item with an id, among items that each start with theirs; or NULL. */
void *luc_find_by_id(const void *items, size_t count, size_t item_bytes, uint32_t id);

#endif
