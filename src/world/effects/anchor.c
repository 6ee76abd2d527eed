#include "world/effects/anchor.h"

#include <stdlib.h>

#include "world/world.h"

luc_vector luc_anchor_position(const luc_world *world, luc_anchor anchor)
{
    const luc_record *record = luc_record_of(world, anchor.entity);
    const luc_vector own = luc_vector_clamp(anchor.position, LUC_MAX_WORLD_COORDINATE);
    if (!record)
        return own;
    const luc_vector feet = luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE);
    return luc_vector_clamp(luc_vector_add(feet, own), LUC_MAX_WORLD_COORDINATE);
}

bool luc_anchor_is_lost(const luc_world *world, luc_anchor anchor)
{
    return anchor.entity.index && !luc_entity_exists(world, anchor.entity);
}

bool luc_anchor_check(const luc_world *world, luc_anchor anchor, luc_error *err)
{
    return !anchor.entity.index || luc_record_require(world, anchor.entity, err);
}

luc_vector luc_upwards(const luc_world *world, luc_fixed length)
{
    return world->info.view == LUC_VIEW_SIDE ? (luc_vector){.y = -length}
                                             : (luc_vector){.z = length};
}

static int compare_ids(const void *wanted, const void *listed)
{
    const uint32_t a = *(const uint32_t *)wanted, b = *(const uint32_t *)listed;
    return (a > b) - (a < b);
}

void *luc_find_by_id(const void *items, size_t count, size_t item_bytes, uint32_t id)
{
    return count ? bsearch(&id, items, count, item_bytes, compare_ids) : NULL;
}
